import { definePack } from "@tfcustoms/core";
import { provider } from "./provider.js";
import { credentials } from "./rules/credentials.js";
import { idRefused } from "./rules/id-refused.js";
import { notAnOrganization } from "./rules/not-an-organization.js";
import { ownerOverridden } from "./rules/owner-overridden.js";

/** Import IDs, scope and known bugs of the GitHub provider. */
export const github = definePack({
  name: "github",
  provider,
  rules: [ownerOverridden, notAnOrganization, idRefused, credentials],
});
