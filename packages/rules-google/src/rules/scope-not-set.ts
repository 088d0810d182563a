import { defineRule } from "@tfcustoms/core";
import { issue } from "../links.js";

/** The provider's words for a short ID that it cannot complete. */
export const scopeNotSet = defineRule({
  name: "scope-not-set",
  severity: "error",
  summary: "Neither the ID nor the provider gives the project, region or zone",
  reportAs: "core/provider-scope",
  why: "The importer sees the ID and the provider configuration, and never the resource block. What a short ID leaves out must come from the provider.",
  fix: "Import by the full ID, which `tfcustoms id ADDRESS` prints, or set the value in the provider block.",
  links: [issue(973)],
  example: `provider "google" {}

resource "google_pubsub_topic" "orders" {
  project = "acme-prod"
  name    = "orders"
}

import {
  to = google_pubsub_topic.orders
  id = "orders"
}`,
  logs: [
    {
      text: /\b(project): required field is not set|Cannot determine (region|zone): set in this resource|No value was found for (project|region|zone) during import|Unable to determine (location): region\/zone not configured/,
      explain(_event, { target }, [, ...names]) {
        const name = names.find(Boolean) ?? "project";
        return {
          message: `The ID names no ${name}, and the provider configuration sets none. A ${name} in the resource block does not count.`,
          suggestedId: target?.builtId,
        };
      },
    },
  ],
});
