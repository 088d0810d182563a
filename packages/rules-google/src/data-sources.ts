import { absent, concat, type Fact, firstSet, type ProviderDeclaration, type Subject } from "@tfcustoms/core";
import { types } from "./declare-type.js";
import { rewriteName } from "./ids/rewrite.js";
import { lastSegment, providerScope, readSetting } from "./scopes.js";
import { history } from "./table/history.js";

type Attributes = Record<string, (subject: Subject) => Fact>;

/** The attributes that a data source has in common with the resource type of the same name. */
function likeResource(...names: string[]): Attributes {
  const read = (name: string) => (subject: Subject) =>
    types.type(subject.type, history.newest, "hashicorp/google")?.attributes?.[name]?.(subject) ?? absent;
  return Object.fromEntries(names.map((name) => [name, read(name)]));
}

/** A project's number here would be turned into its ID, which only the cloud knows. */
const projectId = (subject: Subject): Fact =>
  rewriteName(
    firstSet(subject.get("project_id"), () => providerScope(subject, "project")),
    (project) => (/^\d+$/.test(lastSegment(project)) ? undefined : lastSegment(project)),
  );

/** What data sources return that follows from their arguments and the provider's. */
export const dataSources = (): NonNullable<ProviderDeclaration["data"]> => ({
  google_client_config: {
    project: (subject) => providerScope(subject, "project"),
    region: ({ provider }) => readSetting(provider, "region"),
    zone: (subject) => providerScope(subject, "zone"),
  },
  google_project: { project_id: projectId, id: (subject) => concat("projects/", subject.attribute("project_id")) },
  google_service_account: likeResource("email", "member"),
  google_compute_network: likeResource("id", "self_link", "project"),
  google_compute_subnetwork: likeResource("id", "self_link"),
  google_compute_router: likeResource("id", "self_link", "project", "region"),
  google_container_cluster: likeResource("id", "project"),
  google_dns_managed_zone: likeResource("id", "project"),
  google_kms_key_ring: likeResource("id"),
  google_kms_crypto_key: likeResource("id"),
  google_pubsub_topic: likeResource("id", "project"),
  google_secret_manager_secret: likeResource("id", "project"),
  google_storage_bucket: likeResource("id", "url"),
});
