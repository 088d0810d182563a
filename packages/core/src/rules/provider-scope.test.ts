import { test } from "vitest";
import { testRule } from "../testing/test-rule.js";
import { acme, block } from "./cases.fixture.js";

testRule(test, "core/provider-scope", {
  pack: acme,
  base: {
    hcl:
      block('provider "acme"', 'store = "north"') +
      block('resource "acme_till" "a"', 'store = "south"', 'name = "one"'),
    to: "acme_till.a",
  },
  flagged: [{ id: "one", expect: { message: /south/ } }],
  clear: [{ id: "south:one" }],
});
