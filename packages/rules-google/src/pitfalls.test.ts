import { testRule, type RuleCase } from "@tfcustoms/core/testing";
import { test } from "vitest";
import { google } from "./index.js";

const PROVIDER = 'provider "google" {\nproject = "own"\nregion = "us-east1"\n}\n';
const JANE = 'project = "own"; role = "roles/viewer"; member = "user:jane@example.com"';
const POOL = 'name = "n"; cluster = "c"; location = "us-east1-b"';
const base = { provider: "7.33.0" };

/** One resource, and an import of it. */
function importing(type: string, body: string, id: string, more: RuleCase = {}, provider = PROVIDER): RuleCase {
  const hcl = `${provider}resource "google_${type}" "it" {\n${body.replaceAll("; ", "\n")}\n}\n`;
  return { name: `${type} { ${body} } as ${id} ${more.provider ?? ""}`, hcl, to: `google_${type}.it`, id, ...more };
}
const blocked = (suggestedId?: string): RuleCase => ({
  expect: { severity: "error", ...(suggestedId && { suggestedId }) },
});

testRule(test, "core/id-format", {
  pack: google,
  base,
  flagged: [
    importing("storage_bucket", 'name = "b"', "gs://b", blocked("b")),
    importing(
      "project_iam_member",
      JANE,
      "own/roles/viewer/user:jane@example.com",
      blocked("own roles/viewer user:jane@example.com"),
    ),
    importing("pubsub_topic_iam_policy", 'topic = "t"', "projects/own/topics/t roles/viewer", blocked()),
    importing(
      "container_node_pool",
      POOL,
      "projects/own/zones/us-east1-b/clusters/c/nodePools/n",
      blocked("projects/own/locations/us-east1-b/clusters/c/nodePools/n"),
    ),
    importing("compute_address", 'name = "a"', "own/a", blocked("projects/own/regions/us-east1/addresses/a")),
    importing(
      "compute_network",
      'name = "n"',
      "https://www.googleapis.com/compute/v1/projects/own/global/networks/n",
      blocked("projects/own/global/networks/n"),
    ),
    importing("bigquery_table", "", "own:d.t", blocked("projects/own/datasets/d/tables/t")),
    importing("sql_database_instance", "", "own:us-east1:db", blocked("projects/own/instances/db")),
    importing(
      "service_account_iam_policy",
      "",
      "ci@p.iam.gserviceaccount.com",
      blocked("projects/p/serviceAccounts/ci@p.iam.gserviceaccount.com"),
    ),
    importing("sql_database_instance", 'name = "db"', "us-east1:db", blocked("projects/own/instances/db")),
    importing("bigquery_dataset", 'dataset_id = "d"', "d.t", blocked("projects/own/datasets/d")),
    importing(
      "bigquery_table",
      'dataset_id = "d"; table_id = "t"',
      "example.com:d",
      blocked("projects/own/datasets/d/tables/t"),
    ),
    importing(
      "project_iam_member",
      JANE,
      "own, roles/viewer, user:jane@example.com",
      blocked("own roles/viewer user:jane@example.com"),
    ),
    importing(
      "project_iam_member",
      JANE,
      "own/roles/viewer/user:jane@example.com/title//true",
      blocked("own roles/viewer user:jane@example.com"),
    ),
    importing("project", "", "123456789012", blocked()),
    importing("project_service", "", "iam.googleapis.com", blocked()),
    importing("alloydb_cluster", "", "main", blocked()),
    importing("essential_contacts_contact", "", "7", blocked()),
    importing("sql_database", "", "app", { ...blocked(), provider: "6.20.0" }),
    importing("dns_record_set", "", "zone/www.example.com/A", {
      expect: { severity: "warning", suggestedId: "zone/www.example.com./A" },
    }),
  ],
  clear: [
    importing("container_cluster", "", "https://container.googleapis.com/v1/projects/own/locations/l/clusters/c"),
    importing("container_cluster", "", "own/us-east1/cluster"),
    importing("project", 'project_id = "own"', "projects/own"),
    importing("dataproc_job_iam_policy", "", "https://dataproc.googleapis.com/v1/projects/own/regions/r/jobs/j"),
    importing("storage_managed_folder", "", "b/managedFolders/logs/"),
    importing("compute_address", "", "us-east1/a"),
  ],
});

testRule(test, "core/provider-scope", {
  pack: google,
  base,
  flagged: [
    importing("pubsub_topic", 'name = "t"; project = "other"', "t", {
      expect: { severity: "warning", suggestedId: "projects/other/topics/t" },
    }),
    importing("pubsub_topic", 'name = "t"; project = "other"', "t", blocked("projects/other/topics/t"), ""),
    importing("pubsub_topic", 'name = "t"', "projects/other/topics/t"),
    importing("pubsub_topic", 'name = "t"; project = "own"', "projects/123/topics/t"),
    importing("bigtable_table_iam_policy", 'project = "other"', "projects/other/instances/i/tables/t", blocked()),
    importing("data_fusion_instance_iam_policy", 'region = "r"', "own/r/i", { ...blocked(), provider: "6.49.2" }),
    importing("cloudiot_registry_iam_policy", 'region = "r"', "own/r/i", { ...blocked(), provider: "4.84.0" }),
  ],
  clear: [
    importing("data_fusion_instance_iam_policy", 'region = "r"', "own/r/i"),
    importing("data_fusion_instance_iam_policy", "", "own/us-east1/i", { provider: "6.49.2" }),
    importing("pubsub_topic", 'name = "t"', "t", {}, ""),
    importing(
      "secret_manager_secret_version",
      'secret = "projects/own/secrets/s"',
      "projects/123/secrets/s/versions/1",
    ),
    importing(
      "kms_crypto_key_iam_policy",
      'crypto_key_id = "keys/europe/r/k"',
      "projects/keys/locations/europe/keyRings/r/cryptoKeys/k",
    ),
    importing("storage_bucket", 'name = "b"; project = "other"', "b"),
    importing("service_account", 'account_id = "ci"', "projects/-/serviceAccounts/ci@own.iam.gserviceaccount.com"),
  ],
});

testRule(test, "core/id-mismatch", {
  pack: google,
  base,
  flagged: [
    importing("project_iam_member", JANE, "own roles/editor user:jane@example.com"),
    importing(
      "project_iam_member",
      `${JANE}; condition {; title = "a b"; }`,
      "own roles/viewer user:jane@example.com",
      blocked("own roles/viewer user:jane@example.com a b"),
    ),
    importing("container_node_pool", POOL, "own/us-east1/c/n"),
  ],
  clear: [
    importing("project_iam_member", JANE, "own roles/viewer user:Jane@example.com"),
    importing("bigquery_reservation", 'name = "r"; location = "us"', "own/US/r"),
    importing(
      "alloydb_instance",
      'cluster = "projects/own/locations/l/clusters/c"; instance_id = "i"',
      "projects/123/locations/l/clusters/c/instances/i",
    ),
  ],
});

testRule(test, "core/replace-after-import", {
  pack: google,
  base,
  flagged: [
    importing("compute_vpn_tunnel", 'shared_secret = "s"', "t"),
    importing("compute_ssl_certificate", 'private_key = "k"', "c"),
    importing("pubsub_topic", 'tags = { a = "b" }', "t"),
    importing("pubsub_topic", 'tags = { a = "b" }', "t", { provider: "7.5.0" }),
    importing("project", 'tags = { a = "b" }', "p"),
    importing("redis_instance", 'reserved_ip_range = "10.0.0.0/29"', "r"),
    importing("compute_instance", 'metadata_startup_script = "true"', "own/z/vm", { provider: "6.13.0" }),
    importing("container_node_pool", 'cluster = "projects/own/locations/l/clusters/c"', "own/l/c/n"),
    importing("container_node_pool", "initial_node_count = 3", "own/l/c/n", { expect: { severity: "info" } }),
    importing("project_iam_binding", 'condition {; title = "a"; }', "own roles/viewer"),
  ],
  clear: [
    importing("compute_instance", 'metadata_startup_script = "true"', "own/z/vm", { provider: "6.14.0" }),
    importing("secret_manager_secret_version", 'secret_data = "s"', "projects/own/secrets/s/versions/1"),
    importing("project_iam_binding", 'condition {; title = "a"; }', "own roles/viewer a"),
  ],
});

testRule(test, "core/not-importable", {
  pack: google,
  base,
  flagged: [
    importing("service_account_key", "", "k", blocked()),
    importing("dataflow_job", "", "j", { ...blocked(), provider: "4.32.0" }),
    importing("access_context_manager_service_perimeter_egress_policy", "", "p", { ...blocked(), provider: "5.41.0" }),
    importing("api_gateway_api", "", "shop", blocked()),
    importing("service_directory_namespace_iam_policy", "", "own/l/n", blocked()),
    importing("apigee_endpoint_attachment", "", "organizations/o/endpointAttachments/a", blocked()),
  ],
  clear: [
    importing("dataflow_job", "", "j", { provider: "4.33.0" }),
    importing("access_context_manager_service_perimeter_egress_policy", "", "p", { provider: "5.40.0" }),
    importing("compute_network_firewall_policy", "", "p", { provider: undefined }),
    importing("apigee_endpoint_attachment", "", "organizations/o/endpointAttachments/a", { provider: "6.49.2" }),
  ],
});
