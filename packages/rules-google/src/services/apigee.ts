import type { Service } from "@tfcustoms/core/kit";
import { byPosition, type GoogleNotes, unsettable } from "./type-notes.js";

const member = (collection: string, argument: string): string => `organizations/{org_id}/${collection}/{${argument}}`;

/** The collection's word may be left out. */
const inOrganization = (collection: string, argument = "name"): GoogleNotes =>
  byPosition(member(collection, argument), `organizations/{org_id}/{${argument}}`);

/** Apigee, whose importers count segments. */
export const apigee: Service<GoogleNotes> = {
  google_apigee_organization: {
    ...byPosition("organizations/{project_id}", "{project_id}"),
    id: true,
    attributes: { name: (subject) => subject.get("project_id") },
  },
  google_apigee_addons_config: byPosition("organizations/{org}", "{org}"),
  google_apigee_api_product: inOrganization("apiproducts"),
  google_apigee_app_group: inOrganization("appgroups"),
  google_apigee_data_collector: inOrganization("datacollectors", "data_collector_id"),
  google_apigee_developer: inOrganization("developers", "email"),
  google_apigee_envgroup: inOrganization("envgroups"),
  google_apigee_environment: inOrganization("environments"),
  google_apigee_instance: inOrganization("instances"),
  google_apigee_space: inOrganization("spaces", "space_id"),
  google_apigee_dns_zone: byPosition(member("dnsZones", "dns_zone_id")),
  google_apigee_endpoint_attachment: {
    ...byPosition(member("endpointAttachments", "endpoint_attachment_id")),
    broken: unsettable("= 7.33.0", "Import it with provider 6, then upgrade."),
  },
  google_apigee_environment_addons_config: byPosition(member("environments", "env_id")),
  google_apigee_security_feedback: byPosition(member("securityFeedback", "feedback_id")),
  google_apigee_security_monitoring_condition: byPosition(member("securityMonitoringConditions", "condition_id")),
  google_apigee_security_profile_v2: byPosition(member("securityProfilesV2", "profile_id")),
};
