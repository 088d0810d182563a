import { test } from "vitest";
import { testRule } from "../testing/test-rule.js";
import { block, data, PROBE } from "./cases.fixture.js";

testRule(test, "core/variable-missing", {
  base: { ...PROBE, hcl: data("a") + block('variable "env"'), via: "command" },
  flagged: [{ expect: { message: /env/ } }],
  clear: [{ env: { TF_VAR_env: "prod" } }, { name: "a plan, whose pipeline may supply it", via: "block" }],
});
