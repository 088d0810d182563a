import { test } from "vitest";
import { testRule } from "../testing/test-rule.js";
import { block, data, PROBE } from "./cases.fixture.js";

testRule(test, "core/duplicate-target", {
  base: PROBE,
  flagged: [{ files: { "more.tf": block("import", "to = terraform_data.a", 'id = "b"') } }],
  clear: [{ files: { "more.tf": data("b") + block("import", "to = terraform_data.b", 'id = "b"') } }],
});
