import { concat, firstSet, mapFact, type Subject } from "@tfcustoms/core";
import type { Service } from "@tfcustoms/core/kit";
import { lastSegment } from "../scopes.js";
import { gcloud, projectOf, where } from "./gcloud.js";
import { assignedName, byPosition, type GoogleNotes, unsettable } from "./type-notes.js";

const POLICY = "accessPolicies/{_}";
const PERIMETER = "accessPolicies/{access_policy}/servicePerimeters/{perimeter_name}";

const wholeName = (collection: string): GoogleNotes => ({ apiNames: [`${POLICY}/${collection}/{_}`], global: true });
const wholeList = (collection: string): GoogleNotes => ({
  forms: [`accessPolicies/{parent}/${collection}`, "accessPolicies/{parent}/{_+}"],
  unanchored: true,
});
const perimeterResource: GoogleNotes = { forms: [`${PERIMETER}/{resource+}`], unanchored: true };
const groupKey = (subject: Subject) => ({
  id: subject.get("group_key.id"),
  namespace: subject.get("group_key.namespace"),
});

/** Access Context Manager, Cloud Identity and Identity-Aware Proxy. */
export const identity: Service<GoogleNotes> = {
  google_access_context_manager_access_policy: {
    global: true,
    query: (subject) =>
      gcloud(
        "access-context-manager policies list",
        [concat("--organization=", mapFact(subject.get("parent"), lastSegment)), where("title", subject.get("title"))],
        "name.basename()",
      ),
  },
  google_access_context_manager_access_level: wholeName("accessLevels"),
  google_access_context_manager_authorized_orgs_desc: wholeName("authorizedOrgsDescs"),
  google_access_context_manager_service_perimeter: wholeName("servicePerimeters"),
  google_access_context_manager_access_levels: wholeList("accessLevels"),
  google_access_context_manager_service_perimeters: wholeList("servicePerimeters"),
  google_access_context_manager_service_perimeter_resource: perimeterResource,
  google_access_context_manager_service_perimeter_dry_run_resource: perimeterResource,
  google_access_context_manager_service_perimeter_egress_policy: { changedIn: "5.41.0" },
  google_access_context_manager_service_perimeter_ingress_policy: { changedIn: "5.41.0" },
  google_access_context_manager_egress_policy: { broken: unsettable(">= 4.84.0") },
  google_access_context_manager_ingress_policy: { broken: unsettable(">= 4.84.0") },
  google_access_context_manager_gcp_user_access_binding: assignedName("organizations/{_}/gcpUserAccessBindings/{_}"),
  google_contact_center_insights_encryption_spec: { broken: unsettable("<= 7.33.0") },
  google_cloud_identity_group: {
    ...assignedName("groups/{_}"),
    global: true,
    query: (subject) => gcloud("identity groups describe", [subject.get("group_key.id")]),
    lookup: (subject) => ({
      data: "google_cloud_identity_group_lookup",
      blocks: { group_key: [{ arguments: groupKey(subject) }] },
      yields: { name: "$.name" },
    }),
  },
  google_cloud_identity_group_membership: { ...assignedName("groups/{_}/memberships/{_}"), global: true },
  google_iap_brand: {
    ...byPosition("projects/{project}/brands/{name}", "{project}/{name}"),
    assigned: ["name"],
    // A project has one brand, which is named after the project's number. The API that lists brands is closed.
    query: (subject) => gcloud("projects describe", [projectOf(subject)], "projectNumber"),
  },
  google_iap_client: {
    ...byPosition("projects/{project}/brands/{brand}/identityAwareProxyClients/{client_id}"),
    assigned: ["client_id"],
  },
  google_iap_app_engine_service_iam: { arguments: { appId: "app_id" } },
  google_iap_app_engine_version_iam: { arguments: { appId: "app_id", versionId: "version_id" } },
  google_iap_web_type_app_engine_iam: { arguments: { appId: "app_id" } },
  google_active_directory_domain: {
    apiNames: ["projects/{project}/locations/global/domains/{_}"],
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
};
