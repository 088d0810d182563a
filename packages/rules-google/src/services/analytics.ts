import { concat, firstSet, mapFact, type IdProblem } from "@tfcustoms/core";
import { malformedName } from "../id/misreading.js";
import { lastSegment } from "../scopes.js";
import { gcloud, inProject, regionOf, where } from "./gcloud.js";
import { assignedName, configuredName, LOCATED, type Service, type TypeSpec } from "./type-spec.js";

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
const orLastSegment = (form: string, name: string): TypeSpec => ({
  forms: [form, `{_=.*}/${form}`, `{_=(?:.*/)?}{${name}=[^/]*}`],
});

/** Most of these may be given their name. The cloud assigns one otherwise. */
const inDlp = (collection: string, argument?: string): TypeSpec => ({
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
export const analytics: Service = () => ({
  bigquery_dataset: { validate: validateDataset },
  bigquery_dataset_iam: {
    ...orLastSegment("projects/{project}/datasets/{dataset_id}", "dataset_id"),
    validate: validateDataset,
  },
  bigquery_dataset_access: { instead: "Apply it, or write the grant as an access block of the dataset." },
  bigquery_table: { validate: validateTable },
  bigquery_table_iam: { validate: validateTable },
  bigquery_data_transfer_config: assignedName(
    `${LOCATED}/transferConfigs/{_}`,
    "projects/{project}/transferConfigs/{_}",
  ),
  data_fusion_instance_iam: {
    forms: [`${REGIONAL}/instances/{name}`, 3, 2, 1],
    loose: true,
    ignores: { name: "region", versions: "<= 7.13.0" },
  },
  cloudiot_registry_iam: {
    forms: [`${REGIONAL}/registries/{name}`, 3, 2, 1],
    loose: true,
    ignores: { name: "region" },
  },
  pubsub_topic: { changedIn: "7.5.0" },
  dataflow_job: {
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
  dataproc_cluster_iam: orLastSegment("projects/{project}/regions/{region}/clusters/{cluster}", "cluster"),
  dataproc_job_iam: orLastSegment("projects/{project}/regions/{region}/jobs/{job_id}", "job_id"),
  dataproc_session_template: { shapes: [`${LOCATED}/sessionTemplates/{_}`] },
  dataproc_metastore_database_iam: { arguments: { serviceId: "service_id" } },
  dataproc_metastore_table_iam: { arguments: { serviceId: "service_id", databaseId: "database_id" } },
  data_catalog_entry_group: {
    forms: [`${REGIONAL}/entryGroups/{entry_group_id+}`],
    loose: true,
    id: true,
    validate: malformedName,
  },
  data_catalog_tag_template: {
    forms: [`${REGIONAL}/tagTemplates/{tag_template_id+}`],
    loose: true,
    id: true,
    validate: malformedName,
  },
  data_catalog_entry: {
    forms: [`${LOCATED}/entryGroups/{entry_group}/entries/{entry_id+}`],
    loose: true,
    validate: malformedName,
  },
  data_catalog_taxonomy: assignedName(`${REGIONAL}/taxonomies/{_}`),
  data_catalog_tag: { forms: ["{parent+}/tags/{name}", "{parent+}/tags{_=.*}"], assigned: ["name"] },
  data_catalog_policy_tag_iam: configuredName(`${LOCATED}/taxonomies/{taxonomy}/policyTags/{policy_tag}`),
  data_loss_prevention_deidentify_template: inDlp("deidentifyTemplates", "template_id"),
  data_loss_prevention_discovery_config: inDlp("discoveryConfigs"),
  data_loss_prevention_inspect_template: inDlp("inspectTemplates", "template_id"),
  data_loss_prevention_job_trigger: inDlp("jobTriggers", "trigger_id"),
  data_loss_prevention_stored_info_type: inDlp("storedInfoTypes", "stored_info_type_id"),
  pubsub_subscription_iam: configuredName("projects/{project}/subscriptions/{subscription}", "{subscription}"),
});
