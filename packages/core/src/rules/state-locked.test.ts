import { test } from "vitest";
import { testRule } from "../testing/test-rule.js";
import { failure, OTHER_FAILURE } from "./cases.fixture.js";

testRule(test, "core/state-locked", {
  flagged: [failure("Error acquiring the state lock", "Lock Info:")],
  clear: [OTHER_FAILURE],
});
