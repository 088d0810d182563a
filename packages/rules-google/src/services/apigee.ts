import { counted, unsettable, type Service, type TypeSpec } from "./type-spec.js";

const member = (collection: string, argument: string): string => `organizations/{org_id}/${collection}/{${argument}}`;

/** The collection's word may be left out. */
const inOrganization = (collection: string, argument = "name"): TypeSpec =>
  counted(member(collection, argument), `organizations/{org_id}/{${argument}}`);

/** Apigee, whose importers count segments. */
export const apigee: Service = () => ({
  apigee_organization: {
    ...counted("organizations/{project_id}", "{project_id}"),
    id: true,
    attributes: { name: (subject) => subject.get("project_id") },
  },
  apigee_addons_config: counted("organizations/{org}", "{org}"),
  apigee_api_product: inOrganization("apiproducts"),
  apigee_app_group: inOrganization("appgroups"),
  apigee_data_collector: inOrganization("datacollectors", "data_collector_id"),
  apigee_developer: inOrganization("developers", "email"),
  apigee_envgroup: inOrganization("envgroups"),
  apigee_environment: inOrganization("environments"),
  apigee_instance: inOrganization("instances"),
  apigee_space: inOrganization("spaces", "space_id"),
  apigee_dns_zone: counted(member("dnsZones", "dns_zone_id")),
  apigee_endpoint_attachment: {
    ...counted(member("endpointAttachments", "endpoint_attachment_id")),
    broken: unsettable("= 7.33.0", "Import it with provider 6, then upgrade."),
  },
  apigee_environment_addons_config: counted(member("environments", "env_id")),
  apigee_security_feedback: counted(member("securityFeedback", "feedback_id")),
  apigee_security_monitoring_condition: counted(member("securityMonitoringConditions", "condition_id")),
  apigee_security_profile_v2: counted(member("securityProfilesV2", "profile_id")),
});
