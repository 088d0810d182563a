import { spansSegments } from "@tfcustoms/core/kit";
import { testPack } from "@tfcustoms/core/testing";
import { test } from "vitest";
import { recordedIn } from "../../../test/support/recorded.js";
import { readTemplates } from "./ids/templates.js";
import { azure } from "./index.js";
import { services } from "./services/all-services.js";
import { history } from "./table/history.js";

const SUBSCRIPTION = "aaaaaaaa-0000-4000-8000-000000000002";
const types = history.keys().filter((type) => !history.at(type).missing);

/** Arguments that fit a type's first template. An ID among them has just the keys that the template reads. */
function argumentsOf(type) {
  const [template] = readTemplates(services.notesOn(type, history.newest).forms ?? history.at(type).forms ?? []);
  const args = {};
  for (const { kind, argument, key } of template?.sources.values() ?? []) {
    if (kind === "argument") args[argument] = argument.replaceAll("_", "");
    if (kind === "scope") args[argument] = `/subscriptions/${SUBSCRIPTION}/resourceGroups/shop`;
    if (kind === "segment")
      args[argument] = `${args[argument] ?? ""}/${key}/${key === "subscriptions" ? SUBSCRIPTION : "parent"}`;
  }
  return args;
}

const share = { name: "docs", storage_share_url: "https://shop.file.core.windows.net/files" };

testPack(test, azure, {
  ...recordedIn(new URL("../recorded/", import.meta.url)),
  types,
  runs: 2,
  settings: { subscription_id: SUBSCRIPTION },
  exampleOf: (part, pattern) => {
    if (/^subscription$|\.subscriptions$/.test(part)) return SUBSCRIPTION;
    return pattern && spansSegments({ pattern: pattern.source }) && !pattern.source.startsWith(".")
      ? `/subscriptions/${SUBSCRIPTION}`
      : undefined;
  },
  mistakes: (id) => [id.slice(1), id.replace("resourceGroups", "resourcegroups"), `https://management.azure.com${id}`],
  resources: {
    ...Object.fromEntries(types.map((type) => [type, argumentsOf(type)])),
    azurerm_backup_protected_vm: {
      ...argumentsOf("azurerm_backup_protected_vm"),
      source_vm_id: "/resourceGroups/shop/virtualMachines/app",
    },
    azurerm_ip_group_cidr: { ...argumentsOf("azurerm_ip_group_cidr"), cidr: "10.0.0.0/24" },
    azurerm_network_manager_deployment: {
      ...argumentsOf("azurerm_network_manager_deployment"),
      location: "West Europe",
    },
    azurerm_key_vault_managed_hardware_security_module_key_rotation_policy: {
      managed_hsm_key_id: "https://shop.managedhsm.azure.net/keys/main",
    },
    azurerm_key_vault_managed_storage_account_sas_token_definition: {
      name: "read",
      managed_storage_account_id: "https://shop.vault.azure.net/storage/main",
    },
    azurerm_storage_share_directory: share,
    azurerm_storage_share_file: { ...share, path: "site" },
    azurerm_storage_table_entity: {
      partition_key: "a",
      row_key: "b",
      storage_table_id: "https://shop.table.core.windows.net/Tables('orders')",
    },
  },
});
