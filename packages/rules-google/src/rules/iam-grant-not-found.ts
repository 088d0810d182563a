import { defineRule } from "@tfcustoms/core";
import { sourcePath } from "../links.js";

/** The policy was read, and has no such grant. */
export const iamGrantNotFound = defineRule({
  name: "iam-grant-not-found",
  severity: "error",
  summary: "No grant has this role, member and condition",
  why: "A member is found by its role, its name and its condition's title. An ID without a title finds only a grant that has no condition.",
  fix: "End the ID with the condition's title, if the grant has one. If there is no such grant, remove the import and let Terraform create it.",
  links: [sourcePath("tpgiamresource/resource_iam_member.go")],
  example: `resource "google_project_iam_member" "jane" {
  project = "acme-prod"
  role    = "roles/viewer"
  member  = "user:jane@example.com"
  condition {
    title      = "until 2030"
    expression = "request.time < timestamp(\\"2030-01-01T00:00:00Z\\")"
  }
}

import {
  to = google_project_iam_member.jane
  id = "acme-prod roles/viewer user:jane@example.com"
}`,
  logs: [
    {
      text: /Cannot find binding for .{1,400}? with role "([^"]{0,300})", member "([^"]{0,500})", and condition title "([^"]{0,200})"/,
      explain(_event, { target }, [, role = "", member = "", title = ""]) {
        const condition = title === "" ? "without a condition" : `under the condition "${title}"`;
        const lacksTitle = title === "" && target?.resource.get("condition.title").kind === "known";
        return {
          message: `The policy does not give ${role} to ${member} ${condition}.`,
          suggestedId: lacksTitle ? target.builtId : undefined,
        };
      },
    },
  ],
});
