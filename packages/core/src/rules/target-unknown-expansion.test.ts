import { test } from "vitest";
import { testRule } from "../testing/test-rule.js";
import { data, PROBE } from "./cases.fixture.js";

testRule(test, "core/target-unknown-expansion", {
  base: PROBE,
  flagged: [{ files: { "other.tf": data("b") + data("c", "count = length(terraform_data.b.id)") } }],
  clear: [{ files: { "other.tf": data("b") + data("c", "count = 1") } }],
});
