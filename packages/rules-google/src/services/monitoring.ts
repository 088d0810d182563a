import { concat, type Fact, firstSet, type Subject } from "@tfcustoms/core";
import { type Service, withShortForms } from "@tfcustoms/core/kit";
import { rewriteName } from "../ids/rewrite.js";
import { lastSegment } from "../scopes.js";
import { byDisplayName, projectOf } from "./gcloud.js";
import { assignedName, configuredName, type GoogleNotes } from "./type-notes.js";

const inProject = (collection: string): GoogleNotes => assignedName(`projects/{project}/${collection}/{_}`);

/** A type whose resource name is assigned unless these arguments are set. */
function namedBy(apiName: string, ...path: readonly (readonly [collection: string, argument: string])[]): GoogleNotes {
  const configured = (subject: Subject): Fact =>
    concat(
      "projects/",
      projectOf(subject),
      ...path.flatMap(([collection, argument]) => [`/${collection}/`, subject.get(argument)]),
    );
  const from = (subject: Subject): Fact =>
    firstSet(
      subject.get("name"),
      () => configured(subject),
      () => subject.attribute("name"),
    );
  return { apiNames: [`projects/{project}/${apiName}`], assigned: [], parts: { name: { from } } };
}

/** Cloud Monitoring, and the other types whose ID is a project, a space and a resource name. */
export const monitoring: Service<GoogleNotes> = {
  google_monitoring_alert_policy: {
    ...inProject("alertPolicies"),
    changedIn: "7.13.0",
    query: byDisplayName("monitoring policies list"),
  },
  google_monitoring_notification_channel: {
    ...inProject("notificationChannels"),
    lookup: (subject) =>
      subject.get("display_name").kind === "absent"
        ? undefined
        : {
            data: "google_monitoring_notification_channel",
            arguments: {
              project: rewriteName(subject.get("project"), lastSegment),
              display_name: subject.get("display_name"),
              type: subject.get("type"),
            },
            yields: { name: "$.name" },
          },
    query: byDisplayName("beta monitoring channels list"),
  },
  google_monitoring_group: inProject("groups"),
  google_monitoring_uptime_check_config: {
    ...inProject("uptimeCheckConfigs"),
    query: byDisplayName("monitoring uptime list-configs"),
  },
  google_monitoring_custom_service: namedBy("services/{_}", ["services", "service_id"]),
  google_monitoring_slo: namedBy(
    "services/{_}/serviceLevelObjectives/{_}",
    ["services", "service"],
    ["serviceLevelObjectives", "slo_id"],
  ),
  google_monitoring_metric_descriptor: namedBy("metricDescriptors/{_+}", ["metricDescriptors", "type"]),
  google_monitoring_dashboard: {
    forms: withShortForms("projects/{project}/dashboards/{id}", 1),
    unanchored: true,
    assigned: ["id"],
  },
  google_os_config_patch_deployment: namedBy("patchDeployments/{_}", ["patchDeployments", "patch_deployment_id"]),
  google_integrations_auth_config: inProject("locations/{_}/authConfigs"),
  google_transcoder_job: inProject("locations/{_}/jobs"),
  google_cloud_asset_project_feed: configuredName("projects/{project}/feeds/{feed_id}"),
  google_cloud_asset_folder_feed: configuredName("folders/{folder}/feeds/{feed_id}"),
  google_cloud_asset_organization_feed: configuredName("organizations/{org_id}/feeds/{feed_id}"),
};
