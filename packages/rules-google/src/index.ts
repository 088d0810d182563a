import { definePack } from "@tfcustoms/core";
import { provider } from "./provider.js";
import { betaOnlyType } from "./rules/beta-only-type.js";
import { billingUnlinked } from "./rules/billing-unlinked.js";
import { credentials } from "./rules/credentials.js";
import { cryptoKeyShortId } from "./rules/crypto-key-short-id.js";
import { deletionProtection } from "./rules/deletion-protection.js";
import { hubRegionalMembership } from "./rules/hub-regional-membership.js";
import { iamAuthoritative } from "./rules/iam-authoritative.js";
import { iamConflict } from "./rules/iam-conflict.js";
import { iamGrantNotFound } from "./rules/iam-grant-not-found.js";
import { idRefused } from "./rules/id-refused.js";
import { importerCrash } from "./rules/importer-crash.js";
import { labelsAdded } from "./rules/labels-added.js";
import { projectNotFromId } from "./rules/project-not-from-id.js";
import { scopeNotSet } from "./rules/scope-not-set.js";
import { sqlPasswordReset } from "./rules/sql-password-reset.js";
import { sqlUserCidrHost } from "./rules/sql-user-cidr-host.js";

/** Import IDs, scope and known bugs of the Google provider. */
export const google = definePack({
  name: "google",
  provider,
  rules: [
    betaOnlyType,
    billingUnlinked,
    credentials,
    cryptoKeyShortId,
    deletionProtection,
    hubRegionalMembership,
    iamAuthoritative,
    iamConflict,
    iamGrantNotFound,
    idRefused,
    importerCrash,
    labelsAdded,
    projectNotFromId,
    scopeNotSet,
    sqlPasswordReset,
    sqlUserCidrHost,
  ],
});
