import { testRule } from "@tfcustoms/core/testing";
import { test } from "vitest";
import { kubernetes } from "../index.js";
import { credentials } from "./credentials.js";

testRule(test, credentials, {
  pack: kubernetes,
  flagged: [
    {
      log: 'Error: namespaces "shop" is forbidden: User "system:anonymous" cannot get resource "namespaces"',
      expect: { message: /no valid/ },
    },
    {
      log: 'Error: secrets "web" is forbidden: User "ci" cannot get resource "secrets"',
      expect: { message: /may not read/ },
    },
  ],
  clear: [{ log: "Error: context deadline exceeded" }],
});
