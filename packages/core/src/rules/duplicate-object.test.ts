import { test } from "vitest";
import { testRule } from "../testing/test-rule.js";
import { acme, block, item } from "./cases.fixture.js";

testRule(test, "core/duplicate-object", {
  pack: acme,
  base: { hcl: item("a") + item("b") + block("import", "to = acme_item.b", 'id = "top/tea"'), to: "acme_item.a" },
  flagged: [{ id: "top/tea" }],
  clear: [{ id: "top/rice" }],
});
