import { testRule } from "@tfcustoms/core/testing";
import { test } from "vitest";
import { github } from "../index.js";
import { ownerOverridden } from "./owner-overridden.js";

testRule(test, ownerOverridden, {
  pack: github,
  base: { hcl: ownerOverridden.example },
  flagged: [{ env: { GITHUB_OWNER: "globex" } }, { env: { GITHUB_OWNER: "acme", GITHUB_ORGANIZATION: "globex" } }],
  clear: [{}, { env: { GITHUB_OWNER: "ACME" } }],
});
