import {
  concat,
  type Fact,
  firstSet,
  type IdGrammar,
  known,
  mapFact,
  type SharedKind,
  type Subject,
  valueOf,
} from "@tfcustoms/core";
import { rewrite } from "./id/rewrite.js";
import { lastSegment } from "./scopes.js";
import { projectOf } from "./services/gcloud.js";

/** Types that manage the same objects and have the same IDs. The first names the kind. */
const SAME_IDS: readonly (readonly [string, ...string[]])[] = [
  ["google_compute_ssl_certificate", "google_compute_managed_ssl_certificate"],
  ["google_compute_network_firewall_policy", "google_compute_network_firewall_policy_with_rules"],
  ["google_compute_region_network_firewall_policy", "google_compute_region_network_firewall_policy_with_rules"],
  ["google_app_engine_standard_app_version", "google_app_engine_flexible_app_version"],
];

type Names = (subject: Subject) => readonly Fact[];

/** An object that is named in a project, or in a place within one. */
const namedBy =
  (...names: string[]): Names =>
  (subject) => [
    concat(projectOf(subject), ...names.flatMap((name) => ["/", rewrite(subject.attribute(name), lastSegment)])),
  ];

const instance = namedBy("zone", "name");
const runService = namedBy("location", "name");
const monitoredService = namedBy("service_id");
const dataflowJob: Names = (job) => [job.attribute("job_id")];
const firewallPolicy: Names = (policy) => [rewrite(policy.attribute("id"), lastSegment)];

/** The older types of organization policy have their parent and their constraint in two arguments. */
const policyOf =
  (collection: string, parent: string): Names =>
  (policy) => [
    concat(
      `${collection}/`,
      rewrite(policy.get(parent), lastSegment),
      "/policies/",
      rewrite(policy.get("constraint"), lastSegment),
    ),
  ];

/** Types that manage the same objects under other IDs, or have no importer. The first of each group names the kind. */
const OTHER_IDS: readonly Readonly<Record<string, Names>>[] = [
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
      concat(policy.get("parent"), "/policies/", rewrite(policy.get("name"), lastSegment)),
    ],
    google_project_organization_policy: policyOf("projects", "project"),
    google_folder_organization_policy: policyOf("folders", "folder"),
    google_organization_policy: policyOf("organizations", "org_id"),
  },
];

/** Every type that shares its objects with another, but for the IAM types. */
export const sharingTypes = (): string[] => [...SAME_IDS.flat(), ...OTHER_IDS.flatMap((group) => Object.keys(group))];

/** The kind of object that a type shares with other types, if it does. */
export function sharedKindOf(type: string): SharedKind | undefined {
  const sameIds = SAME_IDS.find((types) => types.includes(type));
  if (sameIds) return { kind: sameIds[0] };
  const group = OTHER_IDS.find((types) => Object.hasOwn(types, type));
  return group && { kind: Object.keys(group)[0] ?? type, names: group[type] };
}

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
      const lowerCase = (member: Fact): Fact =>
        member.kind === "unknown" ? member : mapFact(member, (text) => text.toLowerCase());
      const start = concat(object, " ", grant.get("role"), " ", condition, " ");
      // Two bindings of one role are one object, whichever members they list.
      const binding = grant.type.endsWith("_binding") ? [start] : [];
      return [...binding, ...members.map((member) => concat(start, lowerCase(member)))];
    },
  };
}
