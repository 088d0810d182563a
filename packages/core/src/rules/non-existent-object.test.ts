import { test } from "vitest";
import { testRule } from "../testing/test-rule.js";
import { failure, OTHER_FAILURE } from "./cases.fixture.js";

testRule(test, "core/non-existent-object", {
  flagged: [failure("Cannot import non-existent remote object")],
  clear: [OTHER_FAILURE],
});
