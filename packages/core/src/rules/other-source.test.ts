import { test } from "vitest";
import { testRule } from "../testing/test-rule.js";

const REQUIRED = 'terraform {\n  required_providers {\n    acme = { source = "makers/acme" }\n  }\n}\n';
const root = (settings) => `${REQUIRED}provider "acme" {\n${settings}\n}\nmodule "a" {\n  source = "./a"\n}\n`;
const RESOURCE = 'resource "acme_item" "a" {}\n';

testRule(test, "core/provider-missing", {
  base: { hcl: root('shop = "east"'), files: { "a/main.tf": RESOURCE }, to: "module.a.acme_item.a", id: "tea" },
  flagged: [
    { name: "a module without required_providers", expect: { severity: "warning", message: /hashicorp\/acme/ } },
  ],
  clear: [
    { name: "the module names the source", files: { "a/main.tf": REQUIRED + RESOURCE } },
    { name: "a remote workspace may configure it", hcl: `${root('shop = "east"')}terraform {\n  cloud {}\n}\n` },
    { name: "there are no settings to lose", hcl: root("") },
  ],
});
