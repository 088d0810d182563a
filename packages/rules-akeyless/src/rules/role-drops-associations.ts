import { defineRule, valueOf, type Graph } from "@tfcustoms/core";
import { withoutSlash } from "../ids/item-name.js";
import { issue } from "../links.js";

function associationsByRole(graph: Graph): Map<string, string> {
  const addresses = new Map<string, string>();
  for (const association of graph.resources("akeyless_associate_role_auth_method")) {
    const role = valueOf(association.get("role_name"));
    if (role !== undefined) addresses.set(withoutSlash(role), association.address);
  }
  return addresses;
}

/** An old provider's role update deletes the associations that other resources manage. */
export const roleDropsAssociations = defineRule({
  name: "role-drops-associations",
  severity: "warning",
  summary: "An old provider deletes a role's associations on any update",
  types: ["akeyless_role"],
  affects: { provider: "< 1.1.7" },
  why: "Up to 1.1.6 any update of a role deletes all of its associations, and an update follows every import.",
  fix: "Upgrade the provider to 1.1.12 or later before you apply.",
  links: [issue(21), issue(26)],
  example: `resource "akeyless_role" "readers" {
  name = "teams/readers"
}

resource "akeyless_associate_role_auth_method" "okta" {
  role_name = akeyless_role.readers.name
  am_name   = "okta/prod"
}

import {
  to = akeyless_role.readers
  id = "teams/readers"
}`,
  import({ resource }, graph) {
    const name = valueOf(resource.get("name"));
    const association = name && graph.memo(associationsByRole).get(withoutSlash(name));
    return association ? { message: `The role's next update deletes the association of ${association}.` } : undefined;
  },
});
