import { defineRule, holds } from "@tfcustoms/core";
import { sourcePath } from "../links.js";

/** An import turns deletion protection on, whatever the resource says. */
export const deletionProtection = defineRule({
  name: "deletion-protection",
  severity: "info",
  summary: "The import switches deletion_protection on in state",
  types: ["google_container_cluster", "google_bigquery_table"],
  why: "deletion_protection lives only in state, and the import stores true.",
  fix: "Apply the import on its own before any change that replaces the object.",
  links: [sourcePath("services/container")],
  example: `resource "google_bigquery_table" "events" {
  project             = "acme-prod"
  dataset_id          = "analytics"
  table_id            = "events"
  deletion_protection = false
}

import {
  to = google_bigquery_table.events
  id = "projects/acme-prod/datasets/analytics/tables/events"
}`,
  import: ({ resource }) =>
    holds(resource.get("deletion_protection"), (value) => value === "false") && {
      message:
        "The import stores deletion_protection = true. One update follows, and until then a replacement fails at apply.",
      at: resource.at("deletion_protection"),
    },
  logs: [
    {
      text: /Cannot destroy cluster because deletion_protection|cannot destroy table .{0,300}without setting deletion_protection/,
      explain: () => ({
        severity: "error",
        message:
          "The plan destroys or replaces the object, and state has deletion_protection = true, as it does after any import.",
        fix: "Find the argument that forces the replacement, and make it match the object. To replace it on purpose, first apply deletion_protection = false alone.",
      }),
    },
  ],
});
