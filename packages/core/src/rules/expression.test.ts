import { test } from "vitest";
import { testRule } from "../testing/test-rule.js";
import { data, PROBE } from "./cases.fixture.js";

testRule(test, "core/expression", {
  base: PROBE,
  flagged: [{ hcl: data("a", "input = [1][1]"), expect: { line: 2 } }],
  clear: [{ hcl: data("a", "input = [1][0]") }],
});
