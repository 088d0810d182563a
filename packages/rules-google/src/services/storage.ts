import { absent, concat, type Fact, type IdProblem, type Subject } from "@tfcustoms/core";
import type { Service } from "@tfcustoms/core/kit";
import { rewriteName } from "../ids/rewrite.js";
import { lastSegment } from "../scopes.js";
import { gcloud, inProject, projectOf } from "./gcloud.js";
import type { GoogleNotes } from "./type-notes.js";

const BUCKET_URL =
  /^(?:gs:\/\/|https:\/\/storage\.(?:googleapis|cloud\.google)\.com\/|(?:https:)?\/\/[\w.]+\/(?:storage\/v1\/b|projects\/_\/buckets)\/)([^/]+)\/?$/;

function validateUrl(id: string): IdProblem | undefined {
  const name = BUCKET_URL.exec(id)?.[1];
  const message =
    "This is the bucket's URL. The provider splits it at the slashes, and asks for a bucket that cannot exist.";
  return name === undefined ? undefined : { severity: "error", message, correctedId: name };
}

function validateSlashes(id: string): IdProblem | undefined {
  const [, name, ...rest] = id.split("/");
  if (name !== "" && rest.join("") === "") return undefined;
  const message = `The provider takes "${name ?? ""}", after the first slash, for the bucket's name.`;
  return { severity: name === "" ? "error" : "warning", message };
}

/** A bucket's name is global, so its ID needs no project where none is known. */
function projectIfKnown(subject: Subject): Fact {
  const project = projectOf(subject);
  return project.kind === "unknown" && subject.get("project").kind === "absent" ? absent : project;
}

/** Cloud Storage and its transfer service. */
export const storage: Service<GoogleNotes> = {
  google_storage_bucket: {
    forms: ["{project}/{name}", "{name}", "{_=[^/]*}/{name=[^/]*}{_=.*}"],
    builds: ["{project}/{name}", "{name}"],
    global: true,
    parts: {
      project: {
        from: projectIfKnown,
        same: (inId, configured) => inId === configured || /^\d+$/.test(inId) !== /^\d+$/.test(configured),
      },
    },
    validate: (id) => validateUrl(id) ?? validateSlashes(id),
    attributes: {
      id: (subject) => subject.get("name"),
      project: projectOf,
      url: (subject) => concat("gs://", subject.get("name")),
      self_link: (subject) => concat("https://www.googleapis.com/storage/v1/b/", subject.get("name")),
    },
  },
  google_storage_bucket_iam: { global: true, validate: validateUrl },
  google_storage_bucket_object: { instead: "Apply it: Terraform uploads the content over the object that is there." },
  google_storage_notification: {
    forms: ["{bucket}/notificationConfigs/{notification_id}"],
    assigned: ["notification_id"],
  },
  google_storage_transfer_job: {
    forms: ["{project}/{name}"],
    assigned: ["name"],
    parts: { name: { from: (subject) => rewriteName(subject.attribute("name"), lastSegment) } },
    // This command takes no --filter, so each job is printed with its description.
    queryListsCandidates: () => true,
    query: (subject) => gcloud("transfer jobs list", [inProject(subject)], "name.basename(),description"),
  },
};
