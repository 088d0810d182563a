import { defineRule } from "@tfcustoms/core";
import { says } from "@tfcustoms/core/kit";
import { sourcePath } from "../links.js";

/** The provider's own words for an ID with the wrong first word. */
export const idRefused = defineRule({
  name: "id-refused",
  severity: "error",
  summary: "The Cloudflare provider refused the form of the ID",
  reportAs: "core/id-format",
  why: "The ID of a type that can lie in a zone or in an account says which. Version 5 spells that zones/ or accounts/.",
  fix: "Run `tfcustoms id ADDRESS` for the form of the ID.",
  links: [sourcePath("internal/importpath/parse.go")],
  example: `import {
  to = cloudflare_ruleset.waf
  id = "zone/023e105f4ecef8ad9ca31a8372d0c353/372e67954025e0ba6aaa6d586b9e0b59"
}`,
  logs: [
    says(
      /invalid discriminator segment - <\{accounts\|zones\}/,
      "The provider refused the ID, which must start with accounts/ or zones/.",
    ),
  ],
});
