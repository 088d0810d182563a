import { test } from "vitest";
import { testRule } from "../testing/test-rule.js";
import { failure, OTHER_FAILURE } from "./cases.fixture.js";

testRule(test, "core/provider-bug", {
  flagged: [failure("Provider produced invalid object")],
  clear: [OTHER_FAILURE],
});
