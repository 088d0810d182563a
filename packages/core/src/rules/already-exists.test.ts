import { test } from "vitest";
import { testRule } from "../testing/test-rule.js";
import { failure, OTHER_FAILURE } from "./cases.fixture.js";

testRule(test, "core/already-exists", {
  flagged: [failure("creating IAM Role (app): EntityAlreadyExists: Role with name app already exists.")],
  clear: [OTHER_FAILURE],
});
