import { test } from "vitest";
import { testRule } from "../testing/test-rule.js";
import { block, data, PROBE } from "./cases.fixture.js";

testRule(test, "core/import-block", {
  flagged: [{ name: "no id", hcl: data("a") + block("import", "to = terraform_data.a") }],
  clear: [PROBE],
});
