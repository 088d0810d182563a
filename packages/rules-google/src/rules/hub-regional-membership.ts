import { defineRule, holds, type Subject } from "@tfcustoms/core";
import { issue } from "../links.js";

const TYPE = "google_gke_hub_feature_membership";

const MESSAGE =
  "The import ID has no room for membership_location, so the provider looks for a global membership, and finds none.";

const isRegional = (resource: Subject): boolean =>
  holds(resource.get("membership_location"), (location) => location !== "" && location !== "global");

/** A feature's settings for a regional membership have no import ID. */
export const hubRegionalMembership = defineRule({
  name: "hub-regional-membership",
  severity: "error",
  summary: "A feature of a regional membership cannot be imported",
  types: [TYPE],
  supersedes: ["core/non-existent-object"],
  why: "The importer takes the feature's location from the ID, and the membership's location from nowhere. The read then takes the membership to be global.",
  fix: "Leave the import out, and apply the resource with the settings that the membership has now.",
  links: [issue(26336)],
  example: `resource "google_gke_hub_feature_membership" "policy" {
  project             = "acme-prod"
  location            = "global"
  feature             = "policycontroller"
  membership          = "blue"
  membership_location = "europe-west1"
}

import {
  to = google_gke_hub_feature_membership.policy
  id = "projects/acme-prod/locations/global/features/policycontroller/membershipId/blue"
}`,
  import: ({ resource }) => isRegional(resource) && { message: MESSAGE, at: resource.at("membership_location") },
  logs: [
    {
      text: /non-existent remote object/,
      explain: (_event, { target }) =>
        target?.resource.type === TYPE && isRegional(target.resource) && { message: MESSAGE },
    },
  ],
});
