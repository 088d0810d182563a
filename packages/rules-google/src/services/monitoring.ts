import { concat, firstSet, type Fact, type Subject } from "@tfcustoms/core";
import { rewrite } from "../id/rewrite.js";
import { lastSegment } from "../scopes.js";
import { byDisplayName, projectOf } from "./gcloud.js";
import { assignedName, configuredName, type Service, type TypeSpec } from "./type-spec.js";

const inProject = (collection: string): TypeSpec => assignedName(`projects/{project}/${collection}/{_}`);

/** A type whose resource name is assigned unless these arguments are set. */
function namedBy(shape: string, ...path: readonly (readonly [collection: string, argument: string])[]): TypeSpec {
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
  return { shapes: [`projects/{project}/${shape}`], assigned: [], parts: { name: { from } } };
}

/** Cloud Monitoring, and the other types whose ID is a project, a space and a resource name. */
export const monitoring: Service = () => ({
  monitoring_alert_policy: {
    ...inProject("alertPolicies"),
    changedIn: "7.13.0",
    query: byDisplayName("monitoring policies list"),
  },
  monitoring_notification_channel: {
    ...inProject("notificationChannels"),
    lookup: (subject) =>
      subject.get("display_name").kind === "absent"
        ? undefined
        : {
            data: "google_monitoring_notification_channel",
            arguments: {
              project: rewrite(subject.get("project"), lastSegment),
              display_name: subject.get("display_name"),
              type: subject.get("type"),
            },
            yields: { name: "$.name" },
          },
    query: byDisplayName("beta monitoring channels list"),
  },
  monitoring_group: inProject("groups"),
  monitoring_uptime_check_config: {
    ...inProject("uptimeCheckConfigs"),
    query: byDisplayName("monitoring uptime list-configs"),
  },
  monitoring_custom_service: namedBy("services/{_}", ["services", "service_id"]),
  monitoring_slo: namedBy(
    "services/{_}/serviceLevelObjectives/{_}",
    ["services", "service"],
    ["serviceLevelObjectives", "slo_id"],
  ),
  monitoring_metric_descriptor: namedBy("metricDescriptors/{_+}", ["metricDescriptors", "type"]),
  monitoring_dashboard: { forms: ["projects/{project}/dashboards/{id}", 1], loose: true, assigned: ["id"] },
  os_config_patch_deployment: namedBy("patchDeployments/{_}", ["patchDeployments", "patch_deployment_id"]),
  integrations_auth_config: inProject("locations/{_}/authConfigs"),
  transcoder_job: inProject("locations/{_}/jobs"),
  cloud_asset_project_feed: configuredName("projects/{project}/feeds/{feed_id}"),
  cloud_asset_folder_feed: configuredName("folders/{folder}/feeds/{feed_id}"),
  cloud_asset_organization_feed: configuredName("organizations/{org_id}/feeds/{feed_id}"),
});
