import { defineRule } from "@tfcustoms/core";
import { sourcePath } from "../links.js";
import { sharedKinds } from "../services/renamed-types.js";

/** An import names a type by its name in the other major version. */
export const renamedType = defineRule({
  name: "renamed-type",
  severity: "error",
  summary: "The type has another name in this major version of the provider",
  types: sharedKinds.flat(),
  why: "Version 5 of the provider renamed many types and dropped their old names. Their arguments and IDs often changed too.",
  links: [sourcePath("docs/guides/version-5-upgrade.md")],
  fix: "Use the name that this version has, or pin the other major version.",
  example: `terraform {
  required_providers {
    cloudflare = { source = "cloudflare/cloudflare", version = "~> 5.0" }
  }
}

resource "cloudflare_record" "www" {}

import {
  to = cloudflare_record.www
  id = "023e105f4ecef8ad9ca31a8372d0c353/372e67954025e0ba6aaa6d586b9e0b59"
}`,
  import({ resource, provider }) {
    if (!provider.lacksType(resource.type)) return undefined;
    const other = sharedKinds.find((names) => names.includes(resource.type))?.find((name) => !provider.lacksType(name));
    return (
      other !== undefined && {
        message: `${provider.source} ${provider.version.text} has no ${resource.type}. There the type is ${other}.`,
        fix: `Rewrite the resource and its import as ${other}, or pin the other major version.`,
        at: resource.declaredAt,
      }
    );
  },
  supersedes: ["core/not-importable", "core/id-format"],
  behind: ["core/not-importable"],
});
