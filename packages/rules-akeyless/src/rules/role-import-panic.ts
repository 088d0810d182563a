import { defineRule, valueOf, type Problems, type Resource } from "@tfcustoms/core";
import { issue } from "../links.js";

const FIX =
  "Upgrade the provider to 1.1.12 or later, then apply. The update's own error, if it remains, is then shown.";

function nextApplyCanCrash(role: Resource): Problems {
  return (
    Boolean(valueOf(role.blocks("assoc_auth_method"))?.length) && {
      message:
        `The import stores only the role's name, so the first apply of ${role.address} is an update that adds its ` +
        "assoc_auth_method. If any later step of that update fails, the provider crashes and hides the real error.",
      at: role.at("assoc_auth_method"),
    }
  );
}

/** The role that imports, and crashes the provider on the next apply. */
export const roleImportPanic = defineRule({
  name: "role-import-panic",
  severity: "warning",
  summary: "The provider panics when a role's first update fails",
  types: ["akeyless_role"],
  affects: { provider: ">= 1.1.7, < 1.1.12" },
  why:
    "When a role's update fails, providers 1.1.7 to 1.1.11 delete the associations that it added, by their IDs. " +
    "Those came from the configuration and have no ID, so the rollback panics.",
  fix: FIX,
  links: [issue(48), issue(47)],
  example: `resource "akeyless_role" "admins" {
  name = "teams/admins"
  assoc_auth_method {
    am_name = "okta/prod"
  }
}

import {
  to = akeyless_role.admins
  id = "teams/admins"
}`,
  import: ({ resource }) => nextApplyCanCrash(resource),
  // A role that was imported and not yet applied has its associations in the configuration only.
  stateObject(object, graph) {
    const role = graph.resource(object.address);
    return role && object.json("assoc_auth_method").kind === "absent" && nextApplyCanCrash(role);
  },
  logs: [
    {
      frame: "akeyless.deleteRoleAuthMethods",
      explain: () => ({
        message:
          "The role's update added an assoc_auth_method, a later step failed, and the provider crashed while rolling " +
          "back. The import itself was sound. The crash hides the error that the Akeyless API returned.",
        fix: FIX,
      }),
    },
  ],
});
