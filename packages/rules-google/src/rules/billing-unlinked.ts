import { defineRule } from "@tfcustoms/core";
import { sourcePath } from "../links.js";

/** An imported project that names no billing account loses the one that it has. */
export const billingUnlinked = defineRule({
  name: "billing-unlinked",
  severity: "info",
  summary: "The apply would unlink the project's billing account",
  types: ["google_project"],
  why: "The import reads the project's billing account. If the resource names none, the next apply unlinks it, which stops paid services.",
  fix: "Set billing_account, or add it to ignore_changes.",
  links: [sourcePath("services/resourcemanager/resource_google_project.go")],
  example: `resource "google_project" "prod" {
  project_id = "acme-prod"
  name       = "Production"
}

import {
  to = google_project.prod
  id = "acme-prod"
}`,
  import: ({ resource }) =>
    resource.get("billing_account").kind === "absent" &&
    !resource.ignores("billing_account") && {
      message: "If the project has a billing account, the next apply unlinks it.",
    },
});
