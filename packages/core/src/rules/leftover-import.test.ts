import { test } from "vitest";
import { testRule } from "../testing/test-rule.js";
import { holding, PROBE } from "./cases.fixture.js";

testRule(test, "core/leftover-import", {
  base: PROBE,
  flagged: [{ state: holding("a"), expect: { severity: "info" } }],
  clear: [{}],
});
