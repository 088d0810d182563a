import {
  concat,
  derive,
  firstSet,
  known,
  unknown,
  valueOf,
  type Fact,
  type IdPart,
  type IdProblem,
  type Subject,
  type UnreadArgument,
} from "@tfcustoms/core";
import { nonEmpty, percentDecoded, rewrite, satisfies } from "@tfcustoms/core/kit";
import { domainOf } from "../ids/domains.js";
import { segmentAfter } from "../ids/segment-after.js";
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

/** The provider reads the ID as a URL, and so needs `#` and `?` escaped. With a `%` it fails either way. */
function escaped(path: string): Fact {
  if (path.includes("%")) return unknown("the provider cannot import a path that holds a %");
  return known(path.replace(/[#?]/g, encodeURIComponent));
}

/** The path with which a URL ends. */
const pathOf = (read: (subject: Subject) => Fact): IdPart => ({
  pattern: /.+/,
  from(subject) {
    const path = read(subject);
    return path.kind === "unknown" ? path : derive(path, escaped);
  },
  same: (inId, configured) => !/[#?]/.test(inId) && percentDecoded(inId) === percentDecoded(configured),
});

const NAME = pathOf((subject) => subject.get("name"));

function brokenEscape(id: string): IdProblem | undefined {
  if (!/%(?![\da-f]{2})/i.test(id)) return undefined;
  return { severity: "error", message: "The provider reads the ID as a URL, and refuses a % that starts no escape." };
}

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

/** Directories and files name their share by this. */
function urlOfShare(share: Subject): Fact {
  const name = firstSet(nonEmpty(share.get("storage_account_name")), () =>
    segmentAfter(share, "storage_account_id", "storageAccounts"),
  );
  return concat("https://", name, ".file.", domainOf("storage_domain", share.provider), "/", share.get("name"));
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
    validate: brokenEscape,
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
  azurerm_storage_share: (version) => ({
    ...childOfAccount(`${host("file")}/{name}`, "/fileServices/default/shares/{name}", "4.9.0")(version),
    attributes: { url: urlOfShare },
  }),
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
    parts: { ...HOST, name: NAME },
    validate: brokenEscape,
  },
  azurerm_storage_data_lake_gen2_filesystem: {
    forms: [`${host("dfs", "storage_account_id.storageAccounts")}/{name}`],
    parts: HOST,
  },
  azurerm_storage_data_lake_gen2_path: {
    forms: [`${host("dfs", "storage_account_id.storageAccounts")}/{filesystem_name}/{path}`],
    parts: { ...HOST, path: pathOf((subject) => subject.get("path")) },
    validate: brokenEscape,
  },
  azurerm_storage_share_directory: inShare(NAME),
  azurerm_storage_share_file: inShare(
    pathOf((file) => firstSet(concat(nonEmpty(file.get("path")), "/", file.get("name")), file.get("name"))),
  ),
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
