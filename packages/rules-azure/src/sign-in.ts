import type { ProviderDeclaration } from "@tfcustoms/core";

/** The settings of azurerm and azuread that say who signs in and where. None of them is a secret. */
export const PUBLIC_SIGN_IN: readonly string[] = [
  "tenant_id",
  "client_id",
  "environment",
  "metadata_host",
  "use_cli",
  "use_msi",
  "use_oidc",
  "use_aks_workload_identity",
];

/** How both providers get their credentials. */
export const credentials: ProviderDeclaration["credentials"] = {
  settings: [
    "client_secret",
    "client_secret_file_path",
    "client_certificate",
    "client_certificate_path",
    "client_certificate_password",
    "oidc_token",
    "oidc_token_file_path",
    "oidc_request_token",
  ],
  env: [
    "ARM_CLIENT_SECRET",
    "ARM_CLIENT_SECRET_FILE_PATH",
    "ARM_CLIENT_CERTIFICATE",
    "ARM_CLIENT_CERTIFICATE_PATH",
    "ARM_CLIENT_CERTIFICATE_PASSWORD",
    "ARM_OIDC_TOKEN",
    "ARM_OIDC_TOKEN_FILE_PATH",
    "ARM_OIDC_REQUEST_TOKEN",
  ],
  fix: "Run `az login`, or set ARM_TENANT_ID, ARM_CLIENT_ID and ARM_CLIENT_SECRET, on this machine.",
};
