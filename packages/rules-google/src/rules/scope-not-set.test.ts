import { testRule } from "@tfcustoms/core/testing";
import { test } from "vitest";
import { google } from "../index.js";
import { scopeNotSet } from "./scope-not-set.js";

testRule(test, "core/provider-scope", {
  pack: google,
  base: { hcl: scopeNotSet.example, provider: "7.33.0" },
  flagged: [
    {
      name: "project: required field is not set",
      hcl: undefined,
      log: "Error: project: required field is not set",
      expect: { message: /no project/ },
    },
    {
      name: "Cannot determine region: set in this resource, or ",
      hcl: undefined,
      log: "Error: Cannot determine region: set in this resource, or set provider-level 'region' or 'zone'.",
      expect: { message: /no region/ },
    },
  ],
  clear: [{ name: "name: required field is not set", hcl: undefined, log: "Error: name: required field is not set" }],
});
