import { defineRule, valueOf } from "@tfcustoms/core";
import { commit } from "../links.js";

/** Associations that the configuration does not list go without a word in the plan. */
export const roleUnreadAssociations = defineRule({
  name: "role-unread-associations",
  severity: "info",
  summary: "The import does not read a role's associations",
  types: ["akeyless_role"],
  affects: { provider: ">= 1.1.12" },
  why: "The import does not read a role's associations, and an update makes them equal to the assoc_auth_method blocks.",
  fix: "Compare the blocks with the output of `akeyless get-role` before you apply.",
  links: [commit("422f59b170")],
  example: `resource "akeyless_role" "readers" {
  name = "teams/readers"
  assoc_auth_method {
    am_name = "okta/prod"
  }
  rules {
    path       = "/apps/*"
    capability = ["read"]
  }
}

import {
  to = akeyless_role.readers
  id = "teams/readers"
}`,
  import: ({ resource }) =>
    Boolean(valueOf(resource.blocks("assoc_auth_method"))?.length) && {
      message:
        "One update follows the import. It deletes any association that is not listed here, and the plan does not show that.",
      at: resource.at("assoc_auth_method"),
    },
});
