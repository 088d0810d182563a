import { test } from "vitest";
import { testRule } from "../testing/test-rule.js";
import { acme, block, data, item } from "./cases.fixture.js";

testRule(test, "core/provider-unknown-value", {
  pack: acme,
  base: {
    hcl: item("a") + data("b", 'input = "north"') + block('provider "acme"', "store = terraform_data.b.input"),
    to: "acme_item.a",
    id: "top/tea",
  },
  flagged: [{ via: "command" }],
  clear: [{ via: "block" }],
});
