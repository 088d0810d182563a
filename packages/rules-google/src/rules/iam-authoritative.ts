import { defineRule, type Graph } from "@tfcustoms/core";
import { familyOf } from "../ids/iam-family.js";
import { sourcePath } from "../links.js";

const importedBindings = (graph: Graph): string[] =>
  graph
    .imports()
    .filter(({ resource }) => familyOf(resource.type).kind === "binding" && !resource.ignores("members"))
    .map(({ address }) => address);

/** An imported policy or binding removes the grants that it does not list. */
export const iamAuthoritative = defineRule({
  name: "iam-authoritative",
  severity: "info",
  summary: "The apply removes the grants that the resource does not list",
  types: /_iam_(policy|binding)$/,
  why: "An _iam_policy sets its object's whole policy, and an _iam_binding all members of its role. The first apply after the import enforces that.",
  fix: "Read what the plan removes before you apply. To manage only some grants, use _iam_member.",
  links: [sourcePath("tpgiamresource/resource_iam_policy.go")],
  example: `resource "google_project_iam_binding" "viewers" {
  project = "acme-prod"
  role    = "roles/viewer"
  members = ["group:ops@example.com"]
}

import {
  to = google_project_iam_binding.viewers
  id = "acme-prod roles/viewer"
}`,
  import({ resource, address }, graph) {
    if (familyOf(resource.type).kind === "policy") {
      return {
        message: "The next apply removes every grant that policy_data does not list, those of owners included.",
      };
    }
    // An estate has bindings by the dozen, and one note serves them all.
    const bindings = graph.memo(importedBindings);
    const others = bindings.length > 1 ? ` The same holds for each of the ${bindings.length} imported bindings.` : "";
    return (
      bindings[0] === address && {
        message: `The next apply takes the role from every member that is not listed here.${others}`,
      }
    );
  },
});
