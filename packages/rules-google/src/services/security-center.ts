import type { Service } from "@tfcustoms/core/kit";
import { byPosition, configuredName, type GoogleNotes, LOCATED } from "./type-notes.js";

const source: GoogleNotes = { ...byPosition("organizations/{organization}/sources/{name}"), assigned: ["name"] };
const defaults = { location: "global" };

/** Security Command Center. */
export const securityCenter: Service<GoogleNotes> = {
  google_scc_source: source,
  google_scc_v2_organization_source: source,
  google_scc_notification_config: byPosition("organizations/{organization}/notificationConfigs/{config_id}"),
  google_scc_project_notification_config: configuredName("projects/{project}/notificationConfigs/{config_id}"),
  google_scc_v2_organization_notification_config: {
    ...byPosition("organizations/{organization}/locations/{location}/notificationConfigs/{config_id}"),
    defaults,
  },
  google_scc_v2_project_notification_config: { ...byPosition(`${LOCATED}/notificationConfigs/{config_id}`), defaults },
  google_scc_mute_config: {
    forms: ["{parent=(?:organizations|folders|projects)/.+}/muteConfigs/{mute_config_id+}"],
    unanchored: true,
  },
};
