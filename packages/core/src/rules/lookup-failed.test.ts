import { test } from "vitest";
import { testRule } from "../testing/test-rule.js";
import { failure } from "./cases.fixture.js";

testRule(test, "core/lookup-failed", {
  flagged: [failure("no matching item found", "  with data.acme_item.import_a,\n  on imports.tf line 1:")],
  clear: [failure("no matching item found", "  with data.acme_item.other,\n  on main.tf line 1:")],
});
