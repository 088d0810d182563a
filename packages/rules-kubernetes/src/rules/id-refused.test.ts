import { testRule } from "@tfcustoms/core/testing";
import { test } from "vitest";
import { kubernetes } from "../index.js";
import { idRefused } from "./id-refused.js";

testRule(test, idRefused, {
  pack: kubernetes,
  flagged: [
    {
      log: `kubernetes_namespace.a: Importing from ID "default/shop"...\n\nError: invalid resource name "default/shop": [may not contain '/']`,
      expect: { message: /name alone/ },
    },
    {
      log: 'Error: could not parse ID: "shop/web". ID must contain apiVersion, kind, and name',
      expect: { message: /apiVersion/ },
    },
  ],
  clear: [{ log: "Error: context deadline exceeded" }],
});
