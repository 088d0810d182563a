import type { ProviderDeclaration } from "@tfcustoms/core";
import { buildId, defineTypes, satisfies } from "@tfcustoms/core/kit";
import { credentials, PUBLIC_SIGN_IN } from "../../src/sign-in.js";
import { directoryId } from "./directory-id.js";
import { services } from "./services/all-services.js";
import { history } from "./table/history.js";

/** The last release of version 2, whose forms are read from its source. */
const LAST_OF_2 = "2.53.1";

const types = defineTypes({
  history,
  services,
  sharedKinds: [
    ["azuread_application", "azuread_application_registration"],
    ["azuread_group", "azuread_group_without_members"],
  ],
  declare({ notes, basics, version }) {
    const id = basics.notImportable ? undefined : directoryId(notes, version);
    if (!id) return basics;
    return {
      ...basics,
      id,
      attributes: { id: (subject) => buildId(id, subject) },
      // The data sources of version 2 have other arguments.
      lookup: satisfies(version, ">= 2.44.0") ? basics.lookup : undefined,
    };
  },
});

/** What is known of azuread. */
export const provider: ProviderDeclaration = {
  sources: ["hashicorp/azuread", "opentofu/azuread"],
  ...types,
  releases: [LAST_OF_2, ...types.releases],
  publicSettings: PUBLIC_SIGN_IN,
  harmlessSettings: ["partner_id", "disable_terraform_partner_id"],
  uniqueAttributes: ["object_id"],
  credentials,
};
