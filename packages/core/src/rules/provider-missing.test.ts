import { test } from "vitest";
import { testRule } from "../testing/test-rule.js";
import { acme, block } from "./cases.fixture.js";

testRule(test, "core/provider-missing", {
  pack: acme,
  base: { hcl: block('resource "acme_item" "a"', "provider = acme.west"), to: "acme_item.a", id: "top/tea" },
  flagged: [{ expect: { message: /acme\.west/ } }],
  clear: [{ files: { "providers.tf": block('provider "acme"', 'alias = "west"') } }],
});
