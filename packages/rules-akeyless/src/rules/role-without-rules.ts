import { defineRule } from "@tfcustoms/core";
import { hasNoBlocks } from "./has-no-blocks.js";
import { commit, issue } from "../links.js";

/** A role that lists no rules loses those that it has, or does not import. */
export const roleWithoutRules = defineRule({
  name: "role-without-rules",
  severity: "warning",
  summary: "A role without rules is not imported, or loses its rules",
  types: ["akeyless_role"],
  affects: { provider: ">= 1.4.2" },
  why:
    "An update makes the role's rules equal to its rules blocks; before 1.5.0 the plan does not show that. " +
    "From 1.5.0 the importer returns nothing for a role that has no rules, or whose name is misspelt.",
  fix: "Write each of the role's rules as a rules block. If it has none, add one in Akeyless before you import it.",
  links: [issue(84), commit("422f59b170")],
  example: `resource "akeyless_role" "readers" {
  name = "teams/readers"
}

import {
  to = akeyless_role.readers
  id = "teams/readers"
}`,
  import({ resource, provider }) {
    if (!hasNoBlocks(resource, "rules") || resource.ignores("rules")) return undefined;
    const orNothing = provider.version.meets(">= 1.5.0") === "none" ? "" : " If it has none, nothing is imported.";
    return {
      message: `${resource.address} has no rules block, so its next update deletes every rule of the role.${orNothing}`,
    };
  },
  logs: [
    {
      text: /Import returned no resources/,
      explain: (event) =>
        event.type === "akeyless_role" && {
          message: "The importer returns nothing for a role that has no rules in Akeyless, or whose name is misspelt.",
          fix: "Check the role's name. If it is right, add a rule to the role in Akeyless and import again.",
        },
    },
  ],
});
