import { test } from "vitest";
import { testRule } from "../testing/test-rule.js";
import { block, PROBE } from "./cases.fixture.js";

testRule(test, "core/command-line", {
  base: { ...PROBE, variables: [{ name: "env", value: "prod" }] },
  flagged: [{ expect: { message: /does not declare/ } }],
  clear: [{ files: { "variables.tf": block('variable "env"') } }],
});
