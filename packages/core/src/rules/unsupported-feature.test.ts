import { test } from "vitest";
import { testRule } from "../testing/test-rule.js";
import { PROBE } from "./cases.fixture.js";

testRule(test, "core/unsupported-feature", {
  base: PROBE,
  flagged: [{ engine: "terraform@1.4.7" }],
  clear: [{ engine: "terraform@1.5.7" }],
});
