import { test } from "vitest";
import { testRule } from "../testing/test-rule.js";
import { failure, OTHER_FAILURE } from "./cases.fixture.js";

testRule(test, "core/init-required", {
  flagged: [failure("Module not installed", 'Run "terraform init".')],
  clear: [OTHER_FAILURE],
});
