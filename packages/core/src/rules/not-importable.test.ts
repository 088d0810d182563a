import { test } from "vitest";
import { testRule } from "../testing/test-rule.js";
import { acme, block, item } from "./cases.fixture.js";

testRule(test, "core/not-importable", {
  pack: acme,
  base: { hcl: item("a") + block('resource "acme_sale" "a"'), id: "top/tea" },
  flagged: [{ to: "acme_sale.a" }, { name: "a type of a later release", to: "acme_item.a", provider: "1.0.0" }],
  clear: [{ to: "acme_item.a" }],
});
