import { concat, holds, type IdProblem, type Subject } from "@tfcustoms/core";
import type { Service } from "@tfcustoms/core/kit";
import { issue } from "../links.js";
import { byPosition, type GoogleNotes } from "./type-notes.js";

const DATABASE = "projects/{project}/databases/{database}";
const defaults = { database: "(default)" };

function validateConnectionName(id: string, subject?: Subject): IdProblem | undefined {
  const [, project, region, name] = /^([^/]+?)(?::([a-z]+-[a-z]+\d+))?:([^/:]+)$/.exec(id) ?? [];
  if (!project || !name) return undefined;
  const message = "This is the instance's connection name. The provider takes all of it for the instance's name.";
  // An import ID has no region, so respelling would hide one that contradicts the resource's.
  const isSame = region !== undefined && !(subject && holds(subject.get("region"), (own) => own !== region));
  return { severity: "error", message, correctedId: isSame ? `projects/${project}/instances/${name}` : undefined };
}

/** Cloud SQL, Spanner, Bigtable, Firestore and Memorystore. */
export const databases: Service<GoogleNotes> = {
  google_alloydb_cluster: { attributes: { name: (subject) => subject.attribute("id") } },
  google_sql_database_instance: {
    id: "{name}",
    validate: validateConnectionName,
    attributes: {
      self_link: (subject) =>
        concat(
          "https://sqladmin.googleapis.com/sql/v1beta4/projects/",
          subject.attribute("project"),
          "/instances/",
          subject.attribute("name"),
        ),
    },
  },
  google_sql_user: {
    forms: [
      "{project}/{instance}/{host=[^/]*}/{name}",
      "{project}/{instance}/{name}",
      "{project}/{instance}/{host=[^/]+/[^/]+}/{name}",
    ],
    builds: ["{project}/{instance}/{host+}/{name}", "{project}/{instance}/{name}"],
    parts: { host: { same: (inId, configured) => inId === configured || inId === "" } },
  },
  google_sql_ssl_cert: { instead: "Let Terraform create a new certificate: Google does not keep its private key." },
  google_spanner_instance_iam: { forms: ["{project}/{instance=[a-z0-9-]+}"] },
  google_bigtable_instance_iam: {
    forms: [
      "projects/{project}/instances/{instance}",
      "{_=.*}/projects/{project}/instances/{instance}",
      "{_=(?:.*/)?}{instance}",
    ],
  },
  google_bigtable_table_iam: { ignores: { name: "project" } },
  google_firestore_document: { forms: [`${DATABASE}/documents/{collection+}/{document_id}`], defaults },
  google_firestore_field: { forms: [`${DATABASE}/collectionGroups/{collection}/fields/{field+}`], defaults },
  google_firestore_index: {
    ...byPosition(`${DATABASE}/collectionGroups/{collection}/indexes/{name}`),
    assigned: ["name"],
    defaults,
  },
  google_redis_instance: { unread: [{ argument: "reserved_ip_range", versions: ">= 4.58.0", link: issue(13958) }] },
};
