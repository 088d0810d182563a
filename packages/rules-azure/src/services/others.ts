import { firstSet, known, mapFact, type IdPart } from "@tfcustoms/core";
import { sourcePath } from "../links.js";
import type { AzureNotes, AzureService } from "./notes.js";

/** A part that the provider works out from one argument. */
const computed = (argument: string, compute: (value: string) => string): IdPart => ({
  assigned: false,
  argument,
  from: (subject) => mapFact(subject.get(argument), compute),
});

/** A type whose ID ends with an argument that has a default. */
const withDefault = (argument: string, value: string): AzureNotes => ({
  parts: { [argument]: { from: (subject) => firstSet(subject.get(argument), known(value)) } },
});

/** The services that have only one or two irregular types. */
export const others: AzureService = {
  azurerm_app_service_source_control_token: { forms: ["{type}"] },
  // A database's name may hold the dot that joins it to the next.
  azurerm_cosmosdb_mongo_role_definition: {
    parts: { mongodb_database_name: { mismatch: "ignored" }, role_name: { mismatch: "ignored" } },
  },
  azurerm_cosmosdb_mongo_user_definition: {
    parts: { mongodb_database_name: { mismatch: "ignored" }, username: { mismatch: "ignored" } },
  },
  azurerm_datadog_monitor_sso_configuration: withDefault("name", "default"),
  azurerm_datadog_monitor_tag_rule: withDefault("name", "default"),
  azurerm_dns_mx_record: withDefault("name", "@"),
  azurerm_private_dns_mx_record: withDefault("name", "@"),
  azurerm_monitor_data_collection_rule_association: withDefault("name", "configurationAccessEndpoint"),
  azurerm_redis_enterprise_database: withDefault("name", "default"),
  azurerm_security_center_subscription_pricing: withDefault("resource_type", "VirtualMachines"),
  azurerm_service_plan: { changedIn: "3.88.0" },
  azurerm_ip_group_cidr: { parts: { cidr_name: computed("cidr", (cidr) => cidr.replaceAll("/", "_")) } },
  azurerm_network_manager_deployment: {
    parts: { location_name: computed("location", (location) => location.replaceAll(" ", "").toLowerCase()) },
  },
  azurerm_log_analytics_workspace_table: {
    forms: [
      "/subscriptions/{workspace_id.subscriptions}/resourceGroups/{workspace_id.resourceGroups}/providers/Microsoft.OperationalInsights/workspaces/{workspace_id.workspaces}/tables/{name}",
    ],
    broken: [
      {
        versions: ">= 3.86.0",
        because: "its read parses workspace_id, which an import leaves empty",
        fix: "Leave the import out. Creating this resource only sets the plan and retention of the table that is there.",
        link: sourcePath("services/loganalytics/log_analytics_workspace_table_resource.go"),
      },
    ],
  },
};
