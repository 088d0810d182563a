import type { ProviderDeclaration } from "@tfcustoms/core";
import { dataSources } from "./data-sources.js";
import { types } from "./declare-type.js";
import { GUID } from "./ids/id-problem.js";
import { scopes } from "./scopes.js";
import { credentials, PUBLIC_SIGN_IN } from "./sign-in.js";
import { tidy } from "./tidy.js";

const REGISTRATION = [
  "resource_provider_registrations",
  "resource_providers_to_register",
  "skip_provider_registration",
];

/** What is known of azurerm. */
export const provider: ProviderDeclaration = {
  sources: ["hashicorp/azurerm", "opentofu/azurerm"],
  ...types,
  searchArguments: ["location", "name", "*_name", "*_id"],
  publicSettings: [
    "subscription_id",
    "auxiliary_tenant_ids",
    "storage_use_azuread",
    ...PUBLIC_SIGN_IN,
    ...REGISTRATION,
  ],
  harmlessSettings: ["partner_id", "disable_terraform_partner_id", "disable_correlation_request_id", ...REGISTRATION],
  tagArguments: ["tags"],
  uniqueAttributes: ["id"],
  credentials,
  givens: {
    "azure.subscription_id": GUID,
    "azure.tenant_id": GUID,
    "azure.environment": /^(?:public|usgovernment|china)$/,
  },
  scopes,
  data: dataSources,
  tidy,
};
