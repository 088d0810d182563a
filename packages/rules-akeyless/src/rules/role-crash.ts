import { defineRule } from "@tfcustoms/core";
import { commit, issue } from "../links.js";

/** The crashes of a role's refresh and update that cannot be foreseen. */
export const roleCrash = defineRule({
  name: "role-crash",
  severity: "error",
  summary: "The provider crashes on reading or updating a role",
  types: ["akeyless_role"],
  why:
    "Providers 1.1.7 to 1.1.10 crash on reading a role that is gone or has no rules. " +
    "Providers 1.5.1 to 1.11.3 exit when a role's update fails and so does the rollback of its rules.",
  fix: "Upgrade the provider to 1.11.4 or later.",
  links: [issue(45), commit("c2f5b21f9d")],
  example: `resource "akeyless_role" "deleted_in_the_console" {
  name = "teams/readers"
}`,
  logs: [
    {
      frame: "akeyless.resourceRoleRead",
      explain: (event) =>
        event.text.includes("nil pointer") && {
          message: "The provider crashed on reading a role that does not exist in Akeyless, or has no rules.",
          fix: "Upgrade the provider to 1.1.12 or later, and check the role's name.",
        },
    },
    {
      text: /Plugin did not respond|Request cancelled|can't delete new role rules after bad update/,
      explain: (_event, context) =>
        context.mentions("can't delete new role rules after bad update") && {
          message:
            "A role's update failed, so did the rollback of its rules, and the provider exited. The role may be half updated.",
        },
    },
  ],
});
