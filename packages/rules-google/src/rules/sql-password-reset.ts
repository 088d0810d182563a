import { defineRule } from "@tfcustoms/core";
import { sourcePath } from "../links.js";

/** An imported database user gets its password set again. */
export const sqlPasswordReset = defineRule({
  name: "sql-password-reset",
  severity: "info",
  summary: "The apply sets the database user's password anew",
  types: ["google_sql_user"],
  why: "A password cannot be read, so after an import it always differs from the configuration's.",
  fix: "Make sure that the value is the password in use, or add password to ignore_changes.",
  links: [sourcePath("services/sql/resource_sql_user.go")],
  example: `resource "google_sql_user" "app" {
  project  = "acme-prod"
  instance = "main"
  name     = "app"
  password = "a-password"
}

import {
  to = google_sql_user.app
  id = "acme-prod/main/app"
}`,
  import: ({ resource }) =>
    resource.get("password").kind !== "absent" &&
    !resource.ignores("password") && {
      message: "The first apply sets the user's password to the one in the configuration.",
      at: resource.at("password"),
    },
});
