import { test } from "vitest";
import { testRule } from "../testing/test-rule.js";
import { failure, OTHER_FAILURE } from "./cases.fixture.js";

testRule(test, "core/generated-config", {
  flagged: [failure("Target generated file already exists")],
  clear: [OTHER_FAILURE],
});
