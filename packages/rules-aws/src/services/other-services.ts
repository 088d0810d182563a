import { protocolName } from "./security-groups.js";
import { defineId, type Fact, type IdPart, type Subject, unknown, valueOf } from "@tfcustoms/core";
import type { Service } from "@tfcustoms/core/kit";
import { accountOf } from "../ids/place.js";
import { issue, page } from "../links.js";
import { byArguments } from "./finders.js";
import type { AwsNotes } from "./type-notes.js";

/** The way out of the crash of the default VPC's importer, before a run and after one. */
export const DEFAULT_VPC_FIX =
  "Use version 6.53.0 or later, or 6.16.0 or earlier. Or apply without an import: this type adopts the default VPC.";

/** The provider needs a value to read the object, which its importer never sets. */
const unreadable = (type: string, value: string): AwsNotes => ({
  broken: [
    {
      versions: "<= 6.46.0",
      because: `its importer leaves ${value} empty, so every import fails before AWS is asked`,
      link: page(type),
    },
  ],
});

/** A scalable target's own ID holds slashes, and its dimension holds two colons. */
const scalingParts = (): Record<string, IdPart> => ({
  resource_id: { pattern: /.+?/ },
  scalable_dimension: { pattern: /[\w-]+:[\w-]+:\w+/ },
});

/** A delegated administrator makes an organization's trail in the management account. */
function ownerOfTrail(trail: Subject): Fact {
  const shared = trail.get("is_organization_trail");
  if (trail.kind === "state" || shared.kind === "absent" || valueOf(shared) === "false") return accountOf(trail);
  return unknown("an organization's trail is in its management account, which need not be the provider's");
}

/** Notes on single types of other services. */
export const otherServices: Service<AwsNotes> = {
  aws_appautoscaling_policy: () => ({ parts: scalingParts() }),
  aws_appautoscaling_target: () => ({ parts: scalingParts() }),
  // The second half of its ID is the key that clients send.
  aws_appsync_api_key: { secretId: true, sensitive: ["id", "api_key_id", "key"] },
  // The schema does not mark these, although each lets its holder in.
  aws_ssm_activation: { sensitive: ["activation_code"] },
  aws_amplify_webhook: { sensitive: ["url"] },
  aws_cloudtrail: () => ({ parts: { account: { from: ownerOfTrail, mismatch: "ignored" } } }),
  aws_guardduty_detector: () => ({ lookup: byArguments("aws_guardduty_detector", {}, { id: "$.id" }) }),
  aws_codecatalyst_dev_environment: () => unreadable("aws_codecatalyst_dev_environment", "the project's name"),
  aws_codecatalyst_project: () => unreadable("aws_codecatalyst_project", "the space's name"),
  aws_codecatalyst_source_repository: () => unreadable("aws_codecatalyst_source_repository", "the project's name"),
  aws_opensearch_package_association: () => unreadable("aws_opensearch_package_association", "the domain's name"),
  aws_redshift_namespace_registration: () => ({
    broken: [
      {
        versions: "<= 6.46.0",
        because: "its importer refuses the documented ID",
        link: page("aws_redshift_namespace_registration"),
      },
    ],
  }),
  aws_default_vpc: () => ({
    broken: [
      {
        versions: ">= 6.17.0, <= 6.52.0",
        because: "its importer crashes the provider, whatever the ID",
        fix: DEFAULT_VPC_FIX,
        link: issue(47593),
      },
    ],
  }),
  // The next two crash on an ID with too few parts, which keeps their parsers from being probed.
  aws_datazone_glossary: () => ({
    grammar: defineId(["{domain_identifier},{id},{owning_project_identifier}"], { parts: { id: { assigned: true } } }),
  }),
  aws_sesv2_tenant_resource_association: () => ({ grammar: defineId(["{tenant_name}|{resource_arn}"]) }),
  aws_ssm_default_patch_baseline: () => ({
    // Its ID may also be that of the baseline, or the baseline's ARN.
    parts: { operating_system: { same: (inId) => inId.includes("pb-") } },
    validate: (id) =>
      /^[A-Z][A-Z\d_]+$|(^|:patchbaseline\/)pb-/.test(id)
        ? undefined
        : {
            severity: "error",
            message: "The provider takes a patch baseline's ID or ARN, or an operating system in capitals.",
          },
  }),
  aws_ssm_parameter: () => ({
    // The ARN has the name without its leading slash.
    parts: { name: { same: (inId, name) => inId.endsWith(`:parameter/${name.replace(/^\//, "")}`) } },
  }),
  aws_ec2_serial_console_access: () => ({ changedIn: "6.21.0" }),
  aws_network_acl_rule: () => ({ parts: { protocol: { same: (a, b) => protocolName(a) === protocolName(b) } } }),
  aws_acm_certificate_validation: () => ({
    instead: "Leave it out of the imports. It creates nothing, and only waits for the certificate.",
  }),
  aws_autoscaling_attachment: () => ({
    instead: "Use aws_autoscaling_traffic_source_attachment, or apply: attaching twice does no harm.",
  }),
  aws_main_route_table_association: () => ({
    instead: "Apply without an import: it points the VPC at the table that it already has.",
  }),
};
