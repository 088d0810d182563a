import {
  concat,
  firstSet,
  valueOf,
  type IdPart,
  type IdProblem,
  type Subject,
  type UnreadArgument,
} from "@tfcustoms/core";
import { nonEmpty, rewrite, satisfies } from "@tfcustoms/core/kit";
import { domainOf } from "../ids/domains.js";
import { sourcePath } from "../links.js";
import type { AzureNotes, AzureService } from "./notes.js";

const account = (argument: string): string =>
  `/subscriptions/{${argument}.subscriptions}/resourceGroups/{${argument}.resourceGroups}/providers/Microsoft.Storage/storageAccounts/{${argument}.storageAccounts}`;

const host = (service: string, name = "storage_account_name"): string =>
  `https://{${name}}.${service}.{storage_domain}`;

/** An account in a DNS zone of its own has the zone between its name and the service. */
const HOST: Record<string, IdPart> = {
  storage_account_name: { pattern: /[^/.]+(?:\.z\d+)?/, same: (inId, name) => inId.split(".", 1)[0] === name },
  storage_domain: { pattern: /[^/]+/, mismatch: "ignored" },
};
const PATH: IdPart = { pattern: /.+/ };

const byNameAndImportedById: UnreadArgument = {
  argument: "storage_account_name",
  when: (subject, parts) => parts.subscription !== undefined && subject.get("storage_account_name").kind !== "absent",
  because: "an import by Resource Manager ID fills storage_account_id and leaves the name empty",
  fix: "Set storage_account_id in place of storage_account_name, or import by the URL.",
  link: sourcePath("services/storage/storage_container_resource.go"),
};

/** The provider refuses a host that does not end in its own cloud's domain. */
function inOtherCloud(id: string, subject?: Subject): IdProblem | undefined {
  const given = /^https:\/\/[^/]+?\.(?:blob|file|queue|table|dfs)\.(core\.[^/]+)\//.exec(id)?.[1];
  const wanted = subject && valueOf(domainOf("storage_domain", subject.provider));
  if (given === undefined || wanted === undefined || given === wanted) return undefined;
  return { severity: "error", message: `The host is in ${given}, and the provider's environment has ${wanted}.` };
}

/** Early releases read any text as a URL. */
function takenForUrl(id: string): IdProblem | undefined {
  if (!id.startsWith("/")) return undefined;
  return {
    severity: "warning",
    message: "This release imports the type by its URL. It takes the ID for one, and finds no account without a name.",
  };
}

/** A child of an account has a URL before 5.0.0, and a Resource Manager ID from the release that gave it `storage_account_id`. */
function childOfAccount(url: string, path: string, idSince: string): (version: string) => AzureNotes {
  return (version) => ({
    forms: [
      ...(satisfies(version, `>= ${idSince}`) ? [account("storage_account_id") + path] : []),
      ...(satisfies(version, "< 5.0.0") ? [url] : []),
    ],
    parts: HOST,
    unread: [byNameAndImportedById],
    validate: inOtherCloud,
    ...(satisfies(version, "< 3.96.0") && { alsoAccepts: ["/subscriptions/{_+}"], validate: takenForUrl }),
  });
}

/** A piece of the URL of a share or a table, which one of these arguments holds. */
const inUrl = (pattern: RegExp, ...names: string[]): IdPart => ({
  from: (subject: Subject) =>
    rewrite(firstSet(...names.map((name) => nonEmpty(subject.get(name)))), (url) => pattern.exec(url)?.[1]),
});

const inShare = (name: IdPart): AzureNotes => {
  const names = ["storage_share_url", "storage_share_id"];
  return {
    forms: [`${host("file")}/{share_name}/{name}`],
    parts: {
      ...HOST,
      storage_account_name: { ...HOST.storage_account_name, ...inUrl(/^https:\/\/([^/]+?)\.file\./, ...names) },
      share_name: inUrl(/^https:\/\/[^/]+\/([^/]+)$/, ...names),
      name,
    },
  };
};

const REPLICATION = `${account("source_storage_account_id")}/objectReplicationPolicies/{id.sourcePolicies};${account("destination_storage_account_id")}/objectReplicationPolicies/{id.destinationPolicies}`;

/** Storage. Its data plane has URLs for IDs. */
export const storage: AzureService = {
  azurerm_storage_container: childOfAccount(
    `${host("blob")}/{name}`,
    "/blobServices/default/containers/{name}",
    "4.9.0",
  ),
  azurerm_storage_share: childOfAccount(`${host("file")}/{name}`, "/fileServices/default/shares/{name}", "4.9.0"),
  azurerm_storage_queue: childOfAccount(`${host("queue")}/{name}`, "/queueServices/default/queues/{name}", "4.46.0"),
  azurerm_storage_table: childOfAccount(
    `${host("table")}/Tables('{name}')`,
    "/tableServices/default/tables/{name}",
    "4.77.0",
  ),
  azurerm_storage_blob: {
    forms: [
      `${host("blob")}/{storage_container_name}/{name}`,
      `${host("blob", "storage_container_id.storageAccounts")}/{storage_container_id.containers}/{name}`,
    ],
    parts: { ...HOST, name: PATH },
  },
  azurerm_storage_data_lake_gen2_filesystem: {
    forms: [`${host("dfs", "storage_account_id.storageAccounts")}/{name}`],
    parts: HOST,
  },
  azurerm_storage_data_lake_gen2_path: {
    forms: [`${host("dfs", "storage_account_id.storageAccounts")}/{filesystem_name}/{path}`],
    parts: { ...HOST, path: PATH },
  },
  azurerm_storage_share_directory: inShare(PATH),
  azurerm_storage_share_file: inShare({
    ...PATH,
    from: (subject) => firstSet(concat(nonEmpty(subject.get("path")), "/", subject.get("name")), subject.get("name")),
  }),
  azurerm_storage_table_entity: {
    forms: [`${host("table")}/{table_name}(PartitionKey='{partition_key}',RowKey='{row_key}')`],
    parts: {
      ...HOST,
      storage_account_name: {
        ...HOST.storage_account_name,
        ...inUrl(
          /(?:^https:\/\/|\/storageAccounts\/|^)([^/.:]+)(?:\.table\.|\/tableServices\/|$)/,
          "storage_table_id",
          "storage_account_name",
        ),
      },
      table_name: inUrl(/([^/']+)(?:'\))?$/, "storage_table_id", "table_name"),
      partition_key: { pattern: /[^/]*/ },
      row_key: { pattern: /[^/]*/ },
    },
  },
  azurerm_storage_object_replication: { forms: [REPLICATION] },
};
