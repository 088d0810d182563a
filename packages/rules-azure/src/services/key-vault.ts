import { concat, type IdPart, type IdProblem, type Subject } from "@tfcustoms/core";
import { rewrite, satisfies } from "@tfcustoms/core/kit";
import { locateByListing } from "../ids/locate.js";
import { segmentAfter } from "../ids/segment-after.js";
import type { AzureNotes, AzureService } from "./notes.js";

const VAULT = "https://{key_vault_id.vaults}.{vault_domain}";
const HSM = "https://{managed_hsm_id.managedHsms}.{hsm_domain}";

/** A host may have a port, and only its first label names the vault. */
const HOST: Record<string, IdPart> = {
  vault_name: { pattern: /[^/.]+/ },
  managed_hsm_name: { pattern: /[^/.]+/ },
  vault_domain: { mismatch: "ignored" },
  hsm_domain: { mismatch: "ignored" },
};

const inVault = (path: string): AzureNotes => ({
  forms: [VAULT + path],
  parts: HOST,
  locate: locateByListing("key_vault_id"),
});

function lacksVersion(id: string): IdProblem | undefined {
  if (!/^https:\/\/[^/]+\/[^/]+\/[^/]+\/?$/.test(id)) return undefined;
  return {
    severity: "error",
    message: "The URL ends before the version, and the provider imports only a URL that has one.",
  };
}

/** An item has IDs in Resource Manager too, with its version and without. Roles and locks take those as their scope. */
function managerIds(collection: string): NonNullable<AzureNotes["attributes"]> {
  const stem = collection === "certificates" ? "resource_manager" : "resource";
  const versionless = (item: Subject) => concat(item.get("key_vault_id"), `/${collection}/`, item.get("name"));
  return {
    [`${stem}_versionless_id`]: versionless,
    [`${stem}_id`]: (item) => concat(versionless(item), "/versions/", item.attribute("version")),
  };
}

/** A secret, key or certificate. The data source of the same name finds its current version. */
function versioned(collection: string, data: string): AzureNotes {
  return {
    ...inVault(`/${collection}/{name}/{version}`),
    assigned: ["version"],
    validate: lacksVersion,
    attributes: managerIds(collection),
    lookup: (item) => ({
      data,
      arguments: { name: item.get("name"), key_vault_id: item.get("key_vault_id") },
      yields: { id: "$.id", version: "$.version" },
    }),
    query: (item) => {
      const vault = segmentAfter(item, "key_vault_id", "vaults");
      return [
        "az",
        "keyvault",
        collection.slice(0, -1),
        "show",
        "--vault-name",
        vault,
        "--name",
        item.get("name"),
        "--query",
        collection === "keys" ? "key.kid" : "id",
        "--output",
        "tsv",
      ];
    },
  };
}

/** An object whose ID is, or goes on from, the URL that an argument holds. */
const underUrl = (argument: string, host: string, path: string, pattern: RegExp): AzureNotes => ({
  forms: [`https://{host}${host}/{parent_name}${path}`],
  parts: {
    host: { argument, from: (subject) => rewrite(subject.get(argument), (url) => /^https:\/\/([^/]+)/.exec(url)?.[1]) },
    parent_name: { argument, from: (subject) => rewrite(subject.get(argument), (url) => pattern.exec(url)?.[1]) },
  },
});

/** The scope of a role in an HSM is `/` or a path, and follows a slash of its own. */
const hsmRole =
  (collection: string) =>
  (version: string): AzureNotes => ({
    forms: [`${HSM}/{id.scopes}/providers/Microsoft.Authorization/${collection}/{name}`],
    alsoAccepts: [
      `https://{_}/{_=.*}/providers/Microsoft.Authorization/${collection}/{name}`,
      ...(satisfies(version, "< 4.0.0") ? ["https://{_}/{_=.*}/{_=Role(?:Assignment|Definition)}/{name}"] : []),
    ],
    parts: { ...HOST, scope_name: { pattern: /.*/ } },
  });

/** Key Vault and Managed HSM. What they hold has URLs for IDs. */
export const keyVault: AzureService = {
  azurerm_key_vault_access_policy: { parts: { application_id: { requiredIfSet: true } } },
  azurerm_key_vault_secret: versioned("secrets", "azurerm_key_vault_secret"),
  azurerm_key_vault_key: versioned("keys", "azurerm_key_vault_key"),
  azurerm_key_vault_certificate: versioned("certificates", "azurerm_key_vault_certificate"),
  azurerm_key_vault_certificate_contacts: inVault("/certificates/contacts"),
  azurerm_key_vault_certificate_issuer: inVault("/certificates/issuers/{name}"),
  azurerm_key_vault_managed_storage_account: inVault("/storage/{name}"),
  azurerm_key_vault_managed_storage_account_sas_token_definition: underUrl(
    "managed_storage_account_id",
    "/storage",
    "/sas/{name}",
    /\/storage\/([^/]+)/,
  ),
  azurerm_key_vault_managed_hardware_security_module_key: { forms: [`${HSM}/keys/{name}`], parts: HOST },
  azurerm_key_vault_managed_hardware_security_module_key_rotation_policy: underUrl(
    "managed_hsm_key_id",
    "/keys",
    "",
    /\/keys\/([^/]+)/,
  ),
  azurerm_key_vault_managed_hardware_security_module_role_assignment: hsmRole("roleAssignments"),
  azurerm_key_vault_managed_hardware_security_module_role_definition: hsmRole("roleDefinitions"),
};
