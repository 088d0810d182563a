import type { ProviderDeclaration } from "@tfcustoms/core";
import { types } from "./declare-type.js";

/** What is known of the Akeyless provider. */
export const provider: ProviderDeclaration = {
  sources: ["akeyless-community/akeyless"],
  ...types,
  publicSettings: ["api_gateway_address"],
  tagArguments: ["tags"],
  credentials: {
    settings: [
      "api_key_login.access_key",
      "aws_iam_login.access_id",
      "azure_ad_login.access_id",
      "gcp_login.access_id",
      "jwt_login.jwt",
      "email_login.admin_password",
      "uid_login.uid_token",
      "cert_login.key_data",
      "cert_login.key_file_name",
      "token_login.token",
    ],
    env: [
      "AKEYLESS_ACCESS_KEY",
      "AKEYLESS_AUTH_JWT",
      "AKEYLESS_AUTH_KEY",
      "AKEYLESS_AUTH_TOKEN",
      "AKEYLESS_AUTH_UID",
      "AKEYLESS_PASSWORD",
    ],
  },
};
