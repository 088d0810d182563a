import { defineRule } from "@tfcustoms/core";
import { familyOf } from "../ids/iam-family.js";
import { history } from "../table/history.js";

/** The engine's words for a type that only google-beta has. */
export const betaOnlyType = defineRule({
  name: "beta-only-type",
  severity: "error",
  summary: "Only google-beta has this resource type",
  reportAs: "core/not-importable",
  why: "A resource uses hashicorp/google unless it says otherwise, and only google-beta has the types of APIs in preview.",
  fix: "Set `provider = google-beta` on the resource.",
  links: ["https://registry.terraform.io/providers/hashicorp/google/latest/docs/guides/provider_versions"],
  example: `resource "google_api_gateway_api" "shop" {
  api_id = "shop"
}

import {
  to = google_api_gateway_api.shop
  id = "projects/acme-prod/locations/global/apis/shop"
}`,
  logs: [
    {
      text: /hashicorp\/google does not support resource type "(google_\w{1,200})"/,
      explain: (_event, _context, [, type = ""]) =>
        history.at(familyOf(type).key)?.beta === true && {
          message: `Only google-beta has ${type}, and the resource uses hashicorp/google.`,
        },
    },
  ],
});
