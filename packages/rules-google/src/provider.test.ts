import { inspect, memory, valueOf, type Options } from "@tfcustoms/core";
import { buildId } from "@tfcustoms/core/kit";
import { describe, expect, test } from "vitest";
import { google } from "./index.js";

const SETTINGS = 'project = "own"; region = "us-east1"; zone = "us-east1-b"';
const RING = "projects/keys/locations/europe/keyRings/main";
const JANE = 'role = "roles/viewer"; member = "user:jane@example.com"';

const lines = (body: string) => body.replaceAll("; ", "\n");
const block = (type: string, name: string, body: string) =>
  `resource "google_${type}" "${name}" {\n${lines(body)}\n}\n`;
const graphOf = (hcl: string, options: Options = {}, settings = SETTINGS) =>
  inspect(memory({ "main.tf": `provider "google" {\n${lines(settings)}\n}\n${hcl}` }), { packs: [google], ...options })
    .graph;

function resourceOf(type: string, body: string, others = "", options?: Options, settings?: string) {
  const resource = graphOf(others + block(type, "it", body), options, settings).resource(`google_${type}.it`);
  if (!resource?.declaration?.id) throw new Error(`${type} has no grammar`);
  return { resource, declaration: resource.declaration, id: buildId(resource.declaration.id, resource) };
}
const idOf = (...given: Parameters<typeof resourceOf>) => valueOf(resourceOf(...given).id);

describe("IDs from arguments", () => {
  test.each([
    ["pubsub_topic", 'name = "t"', "projects/own/topics/t"],
    [
      "compute_address",
      'name = "a"; region = "europe-west1"; project = "p"',
      "projects/p/regions/europe-west1/addresses/a",
    ],
    ["compute_instance", 'name = "vm"', "projects/own/zones/us-east1-b/instances/vm"],
    ["project", 'project_id = "p"', "p"],
    ["project_service", 'service = "iam.googleapis.com"', "own/iam.googleapis.com"],
    ["storage_bucket", 'name = "b"', "own/b"],
    [
      "service_account",
      'account_id = "ci"; project = "example.com:p"',
      "projects/example.com:p/serviceAccounts/ci@p.example.com.iam.gserviceaccount.com",
    ],
    ["kms_crypto_key", `key_ring = "${RING}"; name = "k"`, `${RING}/cryptoKeys/k`],
    [
      "kms_crypto_key",
      'key_ring = "europe/main"; name = "k"',
      "projects/own/locations/europe/keyRings/main/cryptoKeys/k",
    ],
    [
      "container_node_pool",
      'cluster = "projects/p/locations/l/clusters/c"; name = "n"',
      "projects/p/locations/l/clusters/c/nodePools/n",
    ],
    [
      "compute_network_peering",
      'network = "https://www.googleapis.com/compute/v1/projects/p/global/networks/n"; name = "x"',
      "p/n/x",
    ],
    ["sql_user", 'instance = "db"; name = "app"', "own/db/app"],
    ["sql_user", 'instance = "db"; name = "app"; host = "10.0.0.0/8"', "own/db/10.0.0.0/8/app"],
    ["org_policy_policy", 'parent = "folders/1"; name = "folders/1/policies/a.b"', "folders/1/policies/a.b"],
    ["logging_folder_sink", 'folder = "folders/1"; name = "all"', "folders/1/sinks/all"],
    [
      "logging_log_view",
      'bucket = "projects/p/locations/global/buckets/b"; name = "v"',
      "projects/p/locations/global/buckets/b/views/v",
    ],
    ["logging_metric", 'name = "app/errors"', "own app/errors"],
    [
      "tags_tag_binding",
      'parent = "//cloudresourcemanager.googleapis.com/projects/12"; tag_value = "tagValues/3"',
      "tagBindings/%2F%2Fcloudresourcemanager.googleapis.com%2Fprojects%2F12/tagValues/3",
    ],
    ["apigee_environment", 'org_id = "organizations/o"; name = "e"', "organizations/o/environments/e"],
    ["gke_hub_membership", 'membership_id = "m"', "projects/own/locations/global/memberships/m"],
    [
      "service_networking_connection",
      'network = "n"; service = "s.googleapis.com"',
      "projects/own/global/networks/n:s.googleapis.com",
    ],
    [
      "project_iam_member",
      `project = "p"; ${JANE}; condition {; title = "until 2030"; }`,
      "p roles/viewer user:jane@example.com until 2030",
    ],
    ["folder_iam_binding", 'folder = "1"; role = "roles/viewer"', "folders/1 roles/viewer"],
    ["organization_iam_audit_config", 'org_id = "1"; service = "allServices"', "1 allServices"],
    ["pubsub_topic_iam_policy", 'topic = "projects/p/topics/t"; project = "own"', "projects/p/topics/t"],
    ["cloud_run_v2_service_iam_policy", 'name = "web"', "projects/own/locations/us-east1/services/web"],
  ])("%s { %s }", (type, body, id) => {
    expect(idOf(type, body)).toBe(id);
  });

  test.each([
    ["monitoring_alert_policy", 'display_name = "Errors"'],
    ["compute_instance_template", 'name_prefix = "web-"'],
    ["kms_crypto_key", 'key_ring = "main"; name = "k"'],
    ["alloydb_instance", 'cluster = "main"; instance_id = "i"'],
    ["sql_database", 'instance = "a/b"; name = "app"'],
  ])("%s { %s } has none", (type, body) => {
    expect(resourceOf(type, body).id.kind).toBe("unknown");
  });
});

describe("the provider's settings", () => {
  test("come from the environment, and a region from a zone", () => {
    const env = { GOOGLE_CLOUD_PROJECT: "env", CLOUDSDK_COMPUTE_ZONE: "asia-east1-a" };
    expect(idOf("compute_address", 'name = "a"', "", { env }, "")).toBe("projects/env/regions/asia-east1/addresses/a");
  });

  test("can be given", () => {
    expect(idOf("pubsub_topic", 'name = "t"', "", { given: { "google.project": "p" } }, "")).toBe(
      "projects/p/topics/t",
    );
  });

  test("are never guessed, though a bucket needs none", () => {
    expect(idOf("pubsub_topic", 'name = "t"', "", {}, "")).toBeUndefined();
    expect(idOf("storage_bucket", 'name = "b"', "", {}, "")).toBe("b");
  });
});

describe("IDs through references", () => {
  const others =
    block("service_account", "a", 'account_id = "ci"') +
    block("compute_router", "a", 'name = "edge"; region = "europe-west1"; project = "net"') +
    block("kms_key_ring", "a", 'name = "main"; location = "europe"; project = "keys"') +
    block("secret_manager_secret", "a", 'secret_id = "db"') +
    block("folder", "a", 'display_name = "Prod"; parent = "organizations/1"') +
    'data "google_project" "a" {}\ndata "google_client_config" "a" {}\n';

  test.each([
    [
      "project_iam_member",
      'project = data.google_project.a.project_id; role = "roles/a"; member = google_service_account.a.member',
      "own roles/a serviceAccount:ci@own.iam.gserviceaccount.com",
    ],
    [
      "service_account_iam_policy",
      "service_account_id = google_service_account.a.name",
      "projects/own/serviceAccounts/ci@own.iam.gserviceaccount.com",
    ],
    [
      "compute_router_nat",
      'router = google_compute_router.a.self_link; name = "n"',
      "projects/net/regions/europe-west1/routers/edge/n",
    ],
    ["kms_key_ring_iam_policy", "key_ring_id = google_kms_key_ring.a.id", RING],
    ["secret_manager_secret_iam_policy", "secret_id = google_secret_manager_secret.a.id", "projects/own/secrets/db"],
    ["pubsub_topic", 'name = "t"; project = data.google_client_config.a.project', "projects/own/topics/t"],
  ])("%s { %s }", (type, body, id) => {
    expect(idOf(type, body, others)).toBe(id);
  });

  test("a new folder's number stays a hole that its lookup fills", () => {
    const { id } = resourceOf("folder_iam_policy", "folder = google_folder.a.name", others);
    expect(id).toMatchObject({ pieces: ["folders/", { address: "google_folder.a", attribute: "folder_id" }] });
  });
});

describe("IDs from state", () => {
  test.each([
    [
      "monitoring_alert_policy",
      { id: "projects/p/alertPolicies/1", name: "projects/p/alertPolicies/1", project: "p" },
      "projects/p/alertPolicies/1",
    ],
    ["secret_manager_secret_version", { id: "projects/12/secrets/s/versions/3" }, "projects/12/secrets/s/versions/3"],
    ["folder", { id: "folders/1", name: "folders/1", folder_id: "1" }, "folders/1"],
    ["sql_user", { id: "app//db", name: "app", host: "", instance: "db", project: "p" }, "p/db/app"],
    [
      "storage_bucket_iam_member",
      { id: "b/x/roles/a/allUsers", bucket: "b/x", role: "roles/a", member: "allUsers" },
      "b/x roles/a allUsers",
    ],
    [
      "firestore_index",
      { name: "projects/p/databases/d/collectionGroups/c/indexes/CI", collection: "c" },
      "projects/p/databases/d/collectionGroups/c/indexes/CI",
    ],
    [
      "compute_instance",
      { id: "vm", name: "vm", self_link: "https://www.googleapis.com/compute/v1/projects/p/zones/z/instances/vm" },
      "projects/p/zones/z/instances/vm",
    ],
    [
      "pubsub_subscription_iam_policy",
      { id: "projects/p/subscriptions/s", subscription: "s" },
      "projects/p/subscriptions/s",
    ],
    [
      "gke_hub_membership_iam_policy",
      { id: "projects/p/locations/global/memberships/m", membership_id: "m", project: "p" },
      "projects/p/locations/global/memberships/m",
    ],
    ["storage_bucket", { id: "b", name: "b" }, "b"],
    ["compute_firewall", { id: "f", name: "f" }, undefined],
    ["storage_transfer_job", { id: "transferJobs/1", name: "transferJobs/1", project: "p" }, "p/1"],
  ])("%s", (name, attributes, id) => {
    const type = `google_${name}`;
    const provider = 'provider["registry.terraform.io/hashicorp/google"]';
    const state = JSON.stringify({
      version: 4,
      resources: [{ mode: "managed", type, name: "it", provider, instances: [{ attributes }] }],
    });
    const object = graphOf("", { state }).stateObject(`${type}.it`);
    expect(object?.declaration?.id && valueOf(buildId(object.declaration.id, object))).toBe(id);
  });
});

describe("what the cloud assigns", () => {
  test("a tag value is looked up by its parent and short name", () => {
    const { resource, declaration } = resourceOf("tags_tag_value", 'parent = "tagKeys/1"; short_name = "prod"');
    expect(declaration.lookup?.(resource, graphOf(""))).toMatchObject({
      data: "google_tags_tag_value",
      arguments: { short_name: { value: "prod" } },
    });
  });

  test.each([
    [
      "compute_region_instance_template",
      'name_prefix = "a"; region = "r"; project = "projects/p"',
      "--project=p --regions=r",
    ],
    ["secret_manager_secret_version", 'secret = "s"; project = "p"', "s --project=p"],
    ["dataflow_job", 'name = "j"', "--project=own --region=us-east1"],
  ])("the query for %s looks where the resource is", (type, body, flags) => {
    const { resource, declaration } = resourceOf(type, body);
    const words = declaration.query?.(resource, graphOf("")) ?? [];
    expect(words.map((word) => (typeof word === "string" ? word : valueOf(word))).join(" ")).toContain(flags);
  });

  test("an alert policy is asked for by its display name", () => {
    const { resource, declaration } = resourceOf("monitoring_alert_policy", 'display_name = "Error \\"rate\\""');
    const words = declaration
      .query?.(resource, graphOf(""))
      ?.map((word) => (typeof word === "string" ? word : valueOf(word)));
    expect(words?.join(" ")).toBe(
      'gcloud monitoring policies list --project=own --filter=displayName="Error \\"rate\\"" --format=value(name)',
    );
  });
});
