import { test } from "vitest";
import { testRule } from "../testing/test-rule.js";
import { acme, item } from "./cases.fixture.js";

testRule(test, "core/id-format", {
  pack: acme,
  base: { hcl: item("a"), to: "acme_item.a" },
  flagged: [{ id: "tea", expect: { suggestedId: "top/tea" } }],
  clear: [{ id: "top/tea" }],
});
