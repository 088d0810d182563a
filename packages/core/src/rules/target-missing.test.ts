import { test } from "vitest";
import { testRule } from "../testing/test-rule.js";
import { PROBE } from "./cases.fixture.js";

testRule(test, "core/target-missing", {
  base: PROBE,
  flagged: [{ to: "terraform_data.b" }],
  clear: [{}],
});
