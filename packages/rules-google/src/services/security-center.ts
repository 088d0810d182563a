import { configuredName, counted, LOCATED, type Service, type TypeSpec } from "./type-spec.js";

const source: TypeSpec = { ...counted("organizations/{organization}/sources/{name}"), assigned: ["name"] };
const defaults = { location: "global" };

/** Security Command Center. */
export const securityCenter: Service = () => ({
  scc_source: source,
  scc_v2_organization_source: source,
  scc_notification_config: counted("organizations/{organization}/notificationConfigs/{config_id}"),
  scc_project_notification_config: configuredName("projects/{project}/notificationConfigs/{config_id}"),
  scc_v2_organization_notification_config: {
    ...counted("organizations/{organization}/locations/{location}/notificationConfigs/{config_id}"),
    defaults,
  },
  scc_v2_project_notification_config: { ...counted(`${LOCATED}/notificationConfigs/{config_id}`), defaults },
  scc_mute_config: {
    forms: ["{parent=(?:organizations|folders|projects)/.+}/muteConfigs/{mute_config_id+}"],
    loose: true,
  },
});
