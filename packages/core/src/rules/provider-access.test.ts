import { test } from "vitest";
import { testRule } from "../testing/test-rule.js";
import { failure, OTHER_FAILURE } from "./cases.fixture.js";

testRule(test, "core/provider-access", {
  flagged: [{ log: `acme_item.a: Importing from ID "a"...\n${failure("dial tcp: no such host").log}` }],
  clear: [OTHER_FAILURE],
});
