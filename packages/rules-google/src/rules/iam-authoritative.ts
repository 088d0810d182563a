import { defineRule } from "@tfcustoms/core";
import { familyOf } from "../declare-type.js";
import { sourcePath } from "../links.js";

/** An imported policy or binding removes the grants that it does not list. */
export const iamAuthoritative = defineRule({
  name: "iam-authoritative",
  severity: "info",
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
  import({ resource }) {
    const { kind } = familyOf(resource.type);
    if (kind === "policy")
      return {
        message: "The next apply removes every grant that policy_data does not list, those of owners included.",
      };
    return (
      kind === "binding" &&
      !resource.ignores("members") && {
        message: "The next apply takes the role from every member that is not listed here.",
      }
    );
  },
});
