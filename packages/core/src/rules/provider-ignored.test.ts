import { test } from "vitest";
import { testRule } from "../testing/test-rule.js";
import { acme, block } from "./cases.fixture.js";

testRule(test, "core/provider-ignored", {
  pack: acme,
  base: {
    files: { "versions.tf": block("terraform", "required_providers {}") },
    hcl:
      block('provider "acme"') +
      block('provider "acme"', 'alias = "west"') +
      block('resource "acme_item" "a"', "provider = acme.west"),
    to: "acme_item.a",
    id: "top/tea",
    via: "command",
  },
  flagged: [{ engine: "terraform@0.12.9" }],
  clear: [{ engine: "terraform@0.12.10" }],
});
