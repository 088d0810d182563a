import { definePack } from "@tfcustoms/core";
import { provider } from "./provider.js";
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

/** Import IDs and known bugs of the Akeyless provider. */
export const akeyless = definePack({
  name: "akeyless",
  provider,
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
