import { defineRule, type LogSignature } from "@tfcustoms/core";
import { issue, sourcePath } from "../links.js";

const crashIn = (frame: string, message: string, link: string): LogSignature => ({
  frame,
  explain: (_event, { target }) => ({ message, suggestedId: target?.builtId, links: [link] }),
});

/** The importers that crash on a short ID, or fail on any. */
export const importerCrash = defineRule({
  name: "importer-crash",
  severity: "error",
  summary: "An importer of the Google provider crashes on a short ID",
  why: "A few importers take parts out of the ID without checking that they are there, and panic on a short one.",
  fix: "Import by the full resource name.",
  links: [issue(15880), issue(19877), issue(22728)],
  example: `resource "google_essential_contacts_contact" "ops" {
  parent = "projects/acme-prod"
}

import {
  to = google_essential_contacts_contact.ops
  id = "7"
}`,
  logs: [
    crashIn(
      "resourceSecretManagerSecretVersionImport",
      "Before 4.84.0 the provider crashes on a secret version's ID that is not projects/P/secrets/S/versions/N.",
      issue(15880),
    ),
    crashIn(
      "resourceEssentialContactsContactImport",
      "From 6.9.0 the provider crashes on a contact's ID that is not PARENT/contacts/N.",
      issue(19877),
    ),
    crashIn(
      "resourceSQLDatabaseRead",
      "Providers 6.9.0 to 6.45.0 crash on a database's ID that names no instance.",
      issue(22728),
    ),
    {
      text: /Invalid address to set: \[\]string\{"(?:perimeter|access_policy_id|name)"\}/,
      explain: (event, context) =>
        (event.type ?? "google_").startsWith("google_") &&
        (event.type !== undefined || context.mentions("google_")) && {
          message:
            "The importer sets an attribute that this type does not have, so no ID works in this release of the provider.",
          fix: "Import it with another release, or let Terraform create the object anew.",
          links: [sourcePath("services")],
        },
    },
  ],
});
