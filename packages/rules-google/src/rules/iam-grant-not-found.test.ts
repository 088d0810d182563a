import { testRule } from "@tfcustoms/core/testing";
import { test } from "vitest";
import { google } from "../index.js";
import { iamGrantNotFound } from "./iam-grant-not-found.js";

testRule(test, iamGrantNotFound, {
  pack: google,
  base: { hcl: iamGrantNotFound.example, provider: "7.33.0" },
  flagged: [
    {
      name: 'Cannot find binding for "project \\"p\\"" with role ',
      hcl: undefined,
      log: 'Error: Cannot find binding for "project \\"p\\"" with role "roles/viewer", member "user:a@example.com", and condition title ""',
      expect: { message: /without a condition/ },
    },
  ],
  clear: [{}],
});
