import { defineRule } from "@tfcustoms/core";
import { issue } from "../links.js";

/** The role whose creation fails half way, and is left behind. */
export const roleCreateRollback = defineRule({
  name: "role-create-rollback",
  severity: "error",
  summary: "A failed creation leaves the role behind, outside the state",
  types: ["akeyless_role"],
  why:
    "The provider creates a role, then its associations and rules. If one of those fails, it tries to delete the " +
    "role by an ID that it has not set yet, so the delete misses and the role stays in Akeyless.",
  fix: 'Mend what the error says before "delete error". Then import the leftover role by its name, or delete it, and apply again.',
  links: [issue(48)],
  example: `resource "akeyless_role" "admins" {
  name = "teams/admins"
  assoc_auth_method {
    am_name = "no/such/method"
  }
}`,
  logs: [
    {
      text: /role created with errors and failed to be deleted:? ?(.{0,400})/,
      explain(_event, _context, [, rest = ""]) {
        const cause = rest.split(/\.? delete error/)[0]?.trim();
        const step = cause ? `a later step failed: ${cause}` : "a later step failed";
        return {
          message: `The role was created, and ${step}. The failed delete is only the clean-up, not the cause. The role now exists in Akeyless and is not in state.`,
        };
      },
    },
  ],
});
