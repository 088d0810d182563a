import { test } from "vitest";
import { testRule } from "../testing/test-rule.js";
import { holding, PROBE } from "./cases.fixture.js";

testRule(test, "core/already-managed", {
  base: { ...PROBE, via: "command" },
  flagged: [{ state: holding("a"), expect: { severity: "error" } }],
  clear: [{}],
});
