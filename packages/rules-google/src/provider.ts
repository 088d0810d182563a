import type { ProviderDeclaration } from "@tfcustoms/core";
import { dataSources } from "./data-sources.js";
import { types } from "./declare-type.js";
import { SCOPES } from "./scopes.js";
import { tidy } from "./tidy.js";

/** The Google provider and its beta twin. */
export const provider: ProviderDeclaration = {
  sources: ["hashicorp/google", "hashicorp/google-beta", "opentofu/google", "opentofu/google-beta"],
  ...types,
  searchArguments: [
    "filter",
    "region",
    "project",
    "location",
    "zone",
    "domain",
    "most_recent",
    "name",
    "*_name",
    "*_id",
  ],
  publicSettings: [
    "project",
    "region",
    "zone",
    "billing_project",
    "user_project_override",
    "impersonate_service_account",
    "universe_domain",
  ],
  harmlessSettings: [
    "default_labels",
    "add_terraform_attribution_label",
    "terraform_attribution_label_addition_strategy",
    "request_timeout",
    "request_reason",
    "batching",
  ],
  tagArguments: [
    "labels",
    "terraform_labels",
    "effective_labels",
    "resource_labels",
    "user_labels",
    "annotations",
    "effective_annotations",
  ],
  uniqueAttributes: ["self_link", "uid", "unique_id"],
  credentials: {
    settings: ["credentials", "access_token", "external_credentials.identity_token"],
    env: [
      "GOOGLE_OAUTH_ACCESS_TOKEN",
      "GOOGLE_CREDENTIALS",
      "GOOGLE_CLOUD_KEYFILE_JSON",
      "GCLOUD_KEYFILE_JSON",
      "GOOGLE_APPLICATION_CREDENTIALS",
    ],
    fix: "Run `gcloud auth application-default login`, or set GOOGLE_APPLICATION_CREDENTIALS. `gcloud auth login` does not renew the credentials that Terraform uses.",
  },
  givens: { "google.project": /^[\w.:-]+$/, "google.region": /^[a-z\d-]+$/, "google.zone": /^[a-z\d-]+$/ },
  scopes: SCOPES,
  data: dataSources(),
  tidy,
};
