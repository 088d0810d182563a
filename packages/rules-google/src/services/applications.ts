import { concat, firstSet, known } from "@tfcustoms/core";
import { sourcePath } from "../links.js";
import { gcloud, inProject } from "./gcloud.js";
import { configuredName, counted, LOCATED, type Service, type TypeSpec } from "./type-spec.js";

const NAMESPACE = `${LOCATED}/namespaces`;

/** Service Directory takes a resource name, or its names alone, with or without the project. */
function inDirectory(form: string): TypeSpec {
  const count = form.split("{").length - 1;
  return { forms: [...(counted(form).forms ?? []), count, count - 1], id: true };
}

const directoryIam = (last: string): TypeSpec => ({
  arguments: { [last]: "name" },
  broken: [
    {
      versions: ">= 7.13.0, <= 7.45.0",
      because: "the importer empties the ID before it uses it",
      fix: "Apply a member in place of importing it: a grant that exists already does no harm.",
      link: sourcePath("services/servicedirectory"),
    },
  ],
});

/** App Engine, Cloud Functions, Cloud Build, Service Directory and other services that run applications. */
export const applications: Service = () => ({
  app_engine_application: { ...configuredName("{project}"), id: true },
  cloudfunctions_function: { id: true },
  cloudbuild_trigger: {
    query: (subject) =>
      gcloud(
        "builds triggers describe",
        [
          subject.get("name"),
          inProject(subject),
          concat("--region=", firstSet(subject.get("location"), known("global"))),
        ],
        "id",
      ),
  },
  sourcerepo_repository_iam: { forms: ["projects/{project}/repos/{repository+}", 1], loose: true },
  workflows_workflow: { instead: "Delete the workflow and let Terraform create it, or leave it unmanaged." },
  service_directory_namespace: inDirectory(`${NAMESPACE}/{namespace_id}`),
  service_directory_service: inDirectory(`${NAMESPACE}/{namespace}/services/{service_id}`),
  service_directory_endpoint: inDirectory(`${NAMESPACE}/{namespace}/services/{service}/endpoints/{endpoint_id}`),
  service_directory_namespace_iam: directoryIam("namespace_id"),
  service_directory_service_iam: directoryIam("service_id"),
  runtimeconfig_config: { forms: ["projects/{project}/configs/{name}", 1], loose: true },
  runtimeconfig_variable: { forms: ["projects/{project}/configs/{parent}/variables/{name+}", 2], loose: true },
});
