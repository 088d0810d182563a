import { defineRule, valueOf } from "@tfcustoms/core";
import { isSameName } from "../ids/parts.js";
import { sourcePath } from "../links.js";
import { OWNER_VARIABLES } from "../scopes.js";

/** The environment names another owner than the configuration does. */
export const ownerOverridden = defineRule({
  name: "owner-overridden",
  severity: "warning",
  summary: "An environment variable overrides the provider's owner",
  concerns: "provider",
  why: "GITHUB_ORGANIZATION and GITHUB_OWNER win over the owner argument, so the import looks in another account than the configuration says.",
  fix: "Unset the variable where the import runs.",
  links: [sourcePath("provider.go")],
  example: `# With GITHUB_OWNER=globex in the environment:
provider "github" {
  owner = "acme"
}

resource "github_repository" "shop" {
  name = "shop"
}

import {
  to = github_repository.shop
  id = "shop"
}`,
  import({ provider }) {
    const written = valueOf(provider.get("owner"));
    const variable = OWNER_VARIABLES.find((name) => valueOf(provider.env(name)));
    if (!written || variable === undefined || provider.get("organization").kind !== "absent") return undefined;
    const used = valueOf(provider.env(variable)) ?? written;
    return (
      !isSameName(used, written) && {
        message: `${provider.name} has the owner ${written}, and ${variable} makes it look in ${used}.`,
        fix: `Unset ${variable} where the import runs.`,
        at: provider.at("owner"),
      }
    );
  },
  behind: ["core/non-existent-object"],
});
