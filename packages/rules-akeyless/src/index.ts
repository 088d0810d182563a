import { definePack } from "@tfcustoms/core";
import { declareType } from "./declare-type.js";
import { accessKeyLost } from "./rules/access-key-lost.js";
import { associationLeadingSlash } from "./rules/association-leading-slash.js";
import { credentials } from "./rules/credentials.js";
import { idRefused } from "./rules/id-refused.js";
import { roleCrash } from "./rules/role-crash.js";
import { roleCreateRollback } from "./rules/role-create-rollback.js";
import { roleDropsAssociations } from "./rules/role-drops-associations.js";
import { roleImportPanic } from "./rules/role-import-panic.js";
import { roleUnreadAssociations } from "./rules/role-unread-associations.js";
import { roleWithoutRules } from "./rules/role-without-rules.js";
import { secretValueErased } from "./rules/secret-value-erased.js";
import { separatorInName } from "./rules/separator-in-name.js";
import { uscSecretOnGcp } from "./rules/usc-secret-on-gcp.js";
import { RELEASES } from "./types.generated.js";

/** Import IDs and known bugs of the Akeyless provider. */
export const akeyless = definePack({
  name: "akeyless",
  provider: {
    sources: ["akeyless-community/akeyless"],
    releases: RELEASES,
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
    type: declareType,
  },
  rules: [
    roleImportPanic,
    roleCreateRollback,
    roleCrash,
    roleWithoutRules,
    roleUnreadAssociations,
    roleDropsAssociations,
    associationLeadingSlash,
    separatorInName,
    uscSecretOnGcp,
    secretValueErased,
    accessKeyLost,
    idRefused,
    credentials,
  ],
});
