import { defineRule, holds } from "@tfcustoms/core";
import { commit, issue } from "../links.js";

/** An imported association whose names start with a slash can never be applied. */
export const associationLeadingSlash = defineRule({
  name: "association-leading-slash",
  severity: "warning",
  summary: "A leading slash in a name replaces the association",
  types: ["akeyless_associate_role_auth_method"],
  affects: { provider: ">= 1.1.19" },
  why: "The import stores role_name and am_name as the API spells them, without a leading slash, and neither can be updated.",
  fix: "Drop the leading slash from the argument.",
  links: [issue(57), commit("44c72de")],
  example: `resource "akeyless_associate_role_auth_method" "okta" {
  role_name = "/teams/readers"
  am_name   = "okta/prod"
}

import {
  to = akeyless_associate_role_auth_method.okta
  id = "teams/readers:okta/prod"
}`,
  import: ({ resource }) =>
    ["role_name", "am_name"]
      .filter(
        (argument) => holds(resource.get(argument), (name) => name.startsWith("/")) && !resource.ignores(argument),
      )
      .map((argument) => ({
        message: `${argument} starts with a slash and the import stores it without one, so the next apply fails.`,
        at: resource.at(argument),
      })),
  logs: [
    {
      text: /update of \[?(role_name|am_name)(?: am_name)?\]? is not allowed/,
      explain: (_event, _context, [, argument = ""]) => ({
        message: `${argument} differs from state and cannot be updated. After an import, the usual difference is a leading slash.`,
        likely: true,
      }),
    },
  ],
});
