import { test } from "vitest";
import { testRule } from "../testing/test-rule.js";
import { acme, block, item } from "./cases.fixture.js";

testRule(test, "core/identity", {
  pack: acme,
  flagged: [{ hcl: item("a") + block("import", "to = acme_item.a", 'identity = { label = "tea" }') }],
  clear: [{ hcl: item("a") + block("import", "to = acme_item.a", 'identity = { name = "tea" }') }],
});
