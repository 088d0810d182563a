import { concat, firstSet, known } from "@tfcustoms/core";
import { type Service, withShortForms } from "@tfcustoms/core/kit";
import { sourcePath } from "../links.js";
import { gcloud, inProject } from "./gcloud.js";
import { byPosition, configuredName, type GoogleNotes, LOCATED } from "./type-notes.js";

const NAMESPACE = `${LOCATED}/namespaces`;

/** Service Directory takes a resource name, or its names alone, with or without the project. */
function inDirectory(form: string): GoogleNotes {
  const count = form.split("{").length - 1;
  return { forms: [...(byPosition(form).forms ?? []), ...withShortForms(form, count, count - 1).slice(1)], id: true };
}

const directoryIam = (last: string): GoogleNotes => ({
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
export const applications: Service<GoogleNotes> = {
  google_app_engine_application: { ...configuredName("{project}"), id: true },
  google_cloudfunctions_function: { id: true },
  google_cloudbuild_trigger: {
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
  google_sourcerepo_repository_iam: {
    forms: withShortForms("projects/{project}/repos/{repository+}", 1),
    unanchored: true,
  },
  google_workflows_workflow: { instead: "Delete the workflow and let Terraform create it, or leave it unmanaged." },
  google_service_directory_namespace: inDirectory(`${NAMESPACE}/{namespace_id}`),
  google_service_directory_service: inDirectory(`${NAMESPACE}/{namespace}/services/{service_id}`),
  google_service_directory_endpoint: inDirectory(`${NAMESPACE}/{namespace}/services/{service}/endpoints/{endpoint_id}`),
  google_service_directory_namespace_iam: directoryIam("namespace_id"),
  google_service_directory_service_iam: directoryIam("service_id"),
  google_runtimeconfig_config: { forms: withShortForms("projects/{project}/configs/{name}", 1), unanchored: true },
  google_runtimeconfig_variable: {
    forms: withShortForms("projects/{project}/configs/{parent}/variables/{name+}", 2),
    unanchored: true,
  },
};
