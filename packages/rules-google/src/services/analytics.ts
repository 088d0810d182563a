import { concat, firstSet, type IdProblem, mapFact } from "@tfcustoms/core";
import { type Service, withShortForms } from "@tfcustoms/core/kit";
import { malformedName } from "../ids/misreading.js";
import { lastSegment } from "../scopes.js";
import { gcloud, inProject, regionOf, where } from "./gcloud.js";
import { assignedName, configuredName, type GoogleNotes, LOCATED } from "./type-notes.js";

const REGIONAL = "projects/{project}/locations/{region}";

/** `project:dataset.table` and `project.dataset.table`, as SQL and the console spell them. */
function validateSqlName(collections: readonly string[]): (id: string) => IdProblem | undefined {
  return (id) => {
    const names = id.includes("/") ? [] : id.split(/[:.]/);
    if (names.length < 2) return undefined;
    // `dataset.table` and `example.com:app` have as many parts as a dataset and a table, and name neither.
    const hasProject = collections.length > 2 ? /^[^.:]+[.:][^:]+$/.test(id) : /^[^.:]+:|^[^.-]+-[^.]*\./.test(id);
    const correctedId =
      hasProject && names.length === collections.length
        ? collections.map((word, at) => `${word}/${names[at] ?? ""}`).join("/")
        : undefined;
    return {
      severity: "error",
      message: "This is how SQL names it. The provider wants slashes between the parts.",
      correctedId,
    };
  };
}

const validateDataset = validateSqlName(["projects", "datasets"]);
const validateTable = validateSqlName(["projects", "datasets", "tables"]);

/** These IAM families take the last segment of whatever else they are given. */
const orLastSegment = (form: string, name: string): GoogleNotes => ({
  forms: [form, `{_=.*}/${form}`, `{_=(?:.*/)?}{${name}=[^/]*}`],
});

/** Most of these may be given their name. The cloud assigns one otherwise. */
const inDlp = (collection: string, argument?: string): GoogleNotes => ({
  forms: [
    `{parent=[^/]+/[^/]+(?:/[^/]+/[^/]+)?}/${collection}/{name}`,
    "{parent=[^/]+/[^/]+(?:/[^/]+/[^/]+)?}/{_}/{name}",
  ],
  assigned: ["name"],
  parts: argument
    ? {
        name: {
          from: (subject) => firstSet(subject.get(argument), () => mapFact(subject.attribute("name"), lastSegment)),
        },
      }
    : {},
});

/** BigQuery, Dataflow, Dataproc, Data Catalog and Sensitive Data Protection. */
export const analytics: Service<GoogleNotes> = {
  google_bigquery_dataset: { validate: validateDataset },
  google_bigquery_dataset_iam: {
    ...orLastSegment("projects/{project}/datasets/{dataset_id}", "dataset_id"),
    validate: validateDataset,
  },
  google_bigquery_dataset_access: { instead: "Apply it, or write the grant as an access block of the dataset." },
  google_bigquery_table: { validate: validateTable },
  google_bigquery_table_iam: { validate: validateTable },
  google_bigquery_data_transfer_config: assignedName(
    `${LOCATED}/transferConfigs/{_}`,
    "projects/{project}/transferConfigs/{_}",
  ),
  google_data_fusion_instance_iam: {
    forms: withShortForms(`${REGIONAL}/instances/{name}`, 3, 2, 1),
    unanchored: true,
    ignores: { name: "region", versions: "<= 7.13.0" },
  },
  google_cloudiot_registry_iam: {
    forms: withShortForms(`${REGIONAL}/registries/{name}`, 3, 2, 1),
    unanchored: true,
    ignores: { name: "region" },
  },
  google_pubsub_topic: { changedIn: "7.5.0" },
  google_dataflow_job: {
    changedIn: "4.33.0",
    ...configuredName("{job_id}"),
    assigned: ["job_id"],
    query: (subject) =>
      gcloud(
        "dataflow jobs list --status=active",
        [inProject(subject), concat("--region=", regionOf(subject)), where("name", subject.get("name"))],
        "id",
      ),
  },
  google_dataproc_cluster_iam: orLastSegment("projects/{project}/regions/{region}/clusters/{cluster}", "cluster"),
  google_dataproc_job_iam: orLastSegment("projects/{project}/regions/{region}/jobs/{job_id}", "job_id"),
  google_dataproc_session_template: { apiNames: [`${LOCATED}/sessionTemplates/{_}`] },
  google_dataproc_metastore_database_iam: { arguments: { serviceId: "service_id" } },
  google_dataproc_metastore_table_iam: { arguments: { serviceId: "service_id", databaseId: "database_id" } },
  google_data_catalog_entry_group: {
    forms: [`${REGIONAL}/entryGroups/{entry_group_id+}`],
    unanchored: true,
    id: true,
    validate: malformedName,
  },
  google_data_catalog_tag_template: {
    forms: [`${REGIONAL}/tagTemplates/{tag_template_id+}`],
    unanchored: true,
    id: true,
    validate: malformedName,
  },
  google_data_catalog_entry: {
    forms: [`${LOCATED}/entryGroups/{entry_group}/entries/{entry_id+}`],
    unanchored: true,
    validate: malformedName,
  },
  google_data_catalog_taxonomy: assignedName(`${REGIONAL}/taxonomies/{_}`),
  google_data_catalog_tag: { forms: ["{parent+}/tags/{name}", "{parent+}/tags{_=.*}"], assigned: ["name"] },
  google_data_catalog_policy_tag_iam: configuredName(`${LOCATED}/taxonomies/{taxonomy}/policyTags/{policy_tag}`),
  google_data_loss_prevention_deidentify_template: inDlp("deidentifyTemplates", "template_id"),
  google_data_loss_prevention_discovery_config: inDlp("discoveryConfigs"),
  google_data_loss_prevention_inspect_template: inDlp("inspectTemplates", "template_id"),
  google_data_loss_prevention_job_trigger: inDlp("jobTriggers", "trigger_id"),
  google_data_loss_prevention_stored_info_type: inDlp("storedInfoTypes", "stored_info_type_id"),
  google_pubsub_subscription_iam: configuredName("projects/{project}/subscriptions/{subscription}", "{subscription}"),
};
