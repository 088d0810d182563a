import { test } from "vitest";
import { testRule } from "../testing/test-rule.js";
import { failure, OTHER_FAILURE } from "./cases.fixture.js";

testRule(test, "core/provider-crash", {
  flagged: [failure("Plugin did not respond")],
  clear: [OTHER_FAILURE],
});
