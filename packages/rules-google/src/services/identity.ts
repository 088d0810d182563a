import { concat, firstSet, mapFact, type Subject } from "@tfcustoms/core";
import { lastSegment } from "../scopes.js";
import { gcloud, inProject, projectOf, where } from "./gcloud.js";
import { assignedName, counted, unsettable, type Service, type TypeSpec } from "./type-spec.js";

const POLICY = "accessPolicies/{_}";
const PERIMETER = "accessPolicies/{access_policy}/servicePerimeters/{perimeter_name}";

const wholeName = (collection: string): TypeSpec => ({ shapes: [`${POLICY}/${collection}/{_}`], global: true });
const wholeList = (collection: string): TypeSpec => ({
  forms: [`accessPolicies/{parent}/${collection}`, "accessPolicies/{parent}/{_+}"],
  loose: true,
});
const perimeterResource: TypeSpec = { forms: [`${PERIMETER}/{resource+}`], loose: true };
const groupKey = (subject: Subject) => ({
  id: subject.get("group_key.id"),
  namespace: subject.get("group_key.namespace"),
});

/** Access Context Manager, Cloud Identity and Identity-Aware Proxy. */
export const identity: Service = () => ({
  access_context_manager_access_policy: {
    global: true,
    query: (subject) =>
      gcloud(
        "access-context-manager policies list",
        [concat("--organization=", mapFact(subject.get("parent"), lastSegment)), where("title", subject.get("title"))],
        "name.basename()",
      ),
  },
  access_context_manager_access_level: wholeName("accessLevels"),
  access_context_manager_authorized_orgs_desc: wholeName("authorizedOrgsDescs"),
  access_context_manager_service_perimeter: wholeName("servicePerimeters"),
  access_context_manager_access_levels: wholeList("accessLevels"),
  access_context_manager_service_perimeters: wholeList("servicePerimeters"),
  access_context_manager_service_perimeter_resource: perimeterResource,
  access_context_manager_service_perimeter_dry_run_resource: perimeterResource,
  access_context_manager_service_perimeter_egress_policy: { changedIn: "5.41.0" },
  access_context_manager_service_perimeter_ingress_policy: { changedIn: "5.41.0" },
  access_context_manager_egress_policy: { broken: unsettable(">= 4.84.0") },
  access_context_manager_ingress_policy: { broken: unsettable(">= 4.84.0") },
  access_context_manager_gcp_user_access_binding: assignedName("organizations/{_}/gcpUserAccessBindings/{_}"),
  contact_center_insights_encryption_spec: { broken: unsettable("<= 7.33.0") },
  cloud_identity_group: {
    ...assignedName("groups/{_}"),
    global: true,
    query: (subject) => gcloud("identity groups describe", [subject.get("group_key.id")]),
    lookup: (subject) => ({
      data: "google_cloud_identity_group_lookup",
      blocks: { group_key: [{ arguments: groupKey(subject) }] },
      yields: { name: "$.name" },
    }),
  },
  cloud_identity_group_membership: { ...assignedName("groups/{_}/memberships/{_}"), global: true },
  iap_brand: {
    ...counted("projects/{project}/brands/{name}", "{project}/{name}"),
    assigned: ["name"],
    query: (subject) => gcloud("iap oauth-brands list", [inProject(subject)]),
  },
  iap_client: {
    ...counted("projects/{project}/brands/{brand}/identityAwareProxyClients/{client_id}"),
    assigned: ["client_id"],
  },
  iap_app_engine_service_iam: { arguments: { appId: "app_id" } },
  iap_app_engine_version_iam: { arguments: { appId: "app_id", versionId: "version_id" } },
  iap_web_type_app_engine_iam: { arguments: { appId: "app_id" } },
  active_directory_domain: {
    shapes: ["projects/{project}/locations/global/domains/{_}"],
    assigned: [],
    parts: {
      name: {
        from: (subject) =>
          firstSet(subject.get("name"), () =>
            concat("projects/", projectOf(subject), "/locations/global/domains/", subject.get("domain_name")),
          ),
      },
    },
  },
});
