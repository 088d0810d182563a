import { defineRule } from "@tfcustoms/core";
import { issue } from "../links.js";

/** An old provider cannot import a database user whose host is an address range. */
export const sqlUserCidrHost = defineRule({
  name: "sql-user-cidr-host",
  severity: "error",
  summary: "An old provider cannot import a user whose host is a range",
  types: ["google_sql_user"],
  affects: { provider: "< 6.1.0" },
  why: "Before 6.1.0 the importer splits the ID at every slash, that of the range included.",
  fix: "Upgrade the provider to 6.1.0 or later.",
  links: [issue(19243)],
  example: `resource "google_sql_user" "app" {
  project  = "acme-prod"
  instance = "main"
  host     = "10.0.0.0/8"
  name     = "app"
}

import {
  to = google_sql_user.app
  id = "acme-prod/main/10.0.0.0/8/app"
}`,
  import: ({ parts }) =>
    Boolean(parts?.host?.includes("/")) && {
      message: 'The host has a slash, so the provider refuses the ID with "Invalid specifier".',
    },
});
