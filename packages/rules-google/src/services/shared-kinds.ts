import { concat, type Fact, firstSet, type IdGrammar, known, type SharedKind, valueOf } from "@tfcustoms/core";
import { type ObjectNames, type SharingTypes, tidied } from "@tfcustoms/core/kit";
import { rewriteName } from "../ids/rewrite.js";
import { lastSegment } from "../scopes.js";
import { projectOf } from "./gcloud.js";

/** Types that manage the same objects and have the same IDs. The first names the kind. */
const SAME_IDS: readonly SharingTypes[] = [
  ["google_compute_ssl_certificate", "google_compute_managed_ssl_certificate"],
  ["google_compute_network_firewall_policy", "google_compute_network_firewall_policy_with_rules"],
  ["google_compute_region_network_firewall_policy", "google_compute_region_network_firewall_policy_with_rules"],
  ["google_app_engine_standard_app_version", "google_app_engine_flexible_app_version"],
];

/** An object that is named in a project, or in a place within one. */
const namedBy =
  (...names: string[]): ObjectNames =>
  (subject) => [
    concat(projectOf(subject), ...names.flatMap((name) => ["/", rewriteName(subject.attribute(name), lastSegment)])),
  ];

const instance = namedBy("zone", "name");
const runService = namedBy("location", "name");
const monitoredService = namedBy("service_id");
const dataflowJob: ObjectNames = (job) => [job.attribute("job_id")];
const firewallPolicy: ObjectNames = (policy) => [rewriteName(policy.attribute("id"), lastSegment)];

/** The older types of organization policy have their parent and their constraint in two arguments. */
const policyOf =
  (collection: string, parent: string): ObjectNames =>
  (policy) => [
    concat(
      `${collection}/`,
      rewriteName(policy.get(parent), lastSegment),
      "/policies/",
      rewriteName(policy.get("constraint"), lastSegment),
    ),
  ];

/** Types that manage the same objects under other IDs, or have no importer. The first of each group names the kind. */
const OTHER_IDS: readonly SharingTypes[] = [
  {
    google_compute_instance: instance,
    google_compute_instance_from_template: instance,
    google_compute_instance_from_machine_image: instance,
  },
  { google_cloud_run_v2_service: runService, google_cloud_run_service: runService },
  { google_monitoring_service: monitoredService, google_monitoring_custom_service: monitoredService },
  { google_dataflow_job: dataflowJob, google_dataflow_flex_template_job: dataflowJob },
  { google_compute_firewall_policy: firewallPolicy, google_compute_firewall_policy_with_rules: firewallPolicy },
  {
    google_org_policy_policy: (policy) => [
      concat(policy.get("parent"), "/policies/", rewriteName(policy.get("name"), lastSegment)),
    ],
    google_project_organization_policy: policyOf("projects", "project"),
    google_folder_organization_policy: policyOf("folders", "folder"),
    google_organization_policy: policyOf("organizations", "org_id"),
  },
];

/** The groups of types that manage the same objects, but for the IAM types. */
export const sharedKinds: readonly SharingTypes[] = [...SAME_IDS, ...OTHER_IDS];

/** Both versions of Cloud Run's API reach one policy, and their IAM types name a service alike. */
const SAME_POLICY: Readonly<Record<string, string>> = {
  google_cloud_run_service_iam: "google_cloud_run_v2_service_iam",
};

/**
 * A member and a binding both manage grants: a member one, and a binding one for each of its members. Destroying a
 * binding takes away a grant that was just imported as a member.
 */
export function sharedGrants(family: string, parent: IdGrammar): SharedKind {
  return {
    kind: `${SAME_POLICY[family] ?? family}_member`,
    names(grant) {
      const object = parent.build((name) => parent.part(name, grant), grant);
      const condition = firstSet(grant.get("condition.title"), known(""));
      const members = valueOf(grant.items("members")) ?? [grant.get("member")];
      const lowerCase = (member: Fact): Fact => tidied(member, (text) => text.toLowerCase());
      const start = concat(object, " ", grant.get("role"), " ", condition, " ");
      // Two bindings of one role are one object, whichever members they list.
      const binding = grant.type.endsWith("_binding") ? [start] : [];
      return [...binding, ...members.map((member) => concat(start, lowerCase(member)))];
    },
  };
}
