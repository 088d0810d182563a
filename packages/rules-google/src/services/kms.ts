import { holds } from "@tfcustoms/core";
import { type Service, withShortForms } from "@tfcustoms/core/kit";
import { malformedName } from "../ids/misreading.js";
import { gcloud, inProject } from "./gcloud.js";
import { byPosition, type GoogleNotes, LOCATED } from "./type-notes.js";

/** As the provider checks it, apart from the lengths. */
const PROJECT = "{project=(?:[-a-z0-9.]+:)?[a-z0-9](?:[-a-z0-9]*[a-z0-9])?}";

/** An object under a location, whose ID is its resource name, or its names with or without the project. */
export function checkedPath(...steps: readonly (readonly [collection: string, argument: string])[]): GoogleNotes {
  const path = steps.map(([collection, argument]) => `/${collection}/{${argument}=[\\w-]+}`).join("");
  const forms = withShortForms(
    `projects/${PROJECT}/locations/{location=[a-z0-9-]+}${path}`,
    steps.length + 2,
    steps.length + 1,
  );
  return { forms, positional: true, id: true };
}

const RING = ["keyRings", "key_ring"] as const;
const SECRET = "secrets/{secret}/versions/{version+}";

/** A pattern that finds a version's name anywhere, in an importer that then sends the whole ID to the API. */
const version = (form: string): GoogleNotes => ({ forms: [form], unanchored: true, validate: malformedName });

/** Cloud KMS, Secret Manager and Parameter Manager. */
export const kms: Service<GoogleNotes> = {
  google_kms_crypto_key: checkedPath(RING, ["cryptoKeys", "name"]),
  google_kms_key_ring_iam: checkedPath(["keyRings", "key_ring_id"]),
  google_kms_crypto_key_iam: checkedPath(RING, ["cryptoKeys", "crypto_key_id"]),
  google_kms_crypto_key_version: {
    forms: checkedPath(RING, ["cryptoKeys", "crypto_key"], ["cryptoKeyVersions", "name"]).forms?.slice(0, 1),
    assigned: ["name"],
    positional: true,
  },
  google_kms_key_ring_import_job: {
    ...byPosition(`${LOCATED}/keyRings/{key_ring}/importJobs/{import_job_id}`),
    positional: true,
  },
  google_kms_secret_ciphertext: { instead: "Apply it: it encrypts anew, and has no object to adopt." },
  google_secret_manager_secret_version: {
    ...version(`projects/{project}/${SECRET}`),
    assigned: ["version"],
    queryListsCandidates: () => true,
    query(subject) {
      const secret = subject.get("secret");
      const flags = holds(secret, (name) => !name.includes("/")) ? [secret, inProject(subject)] : [secret];
      return gcloud("secrets versions list --filter=state=ENABLED", flags, "name.basename()");
    },
  },
  google_secret_manager_regional_secret_version: { ...version(`${LOCATED}/${SECRET}`), assigned: ["version"] },
  google_parameter_manager_parameter_version: version(
    "projects/{project}/locations/global/parameters/{parameter}/versions/{parameter_version_id+}",
  ),
  google_parameter_manager_regional_parameter_version: version(
    `${LOCATED}/parameters/{parameter}/versions/{parameter_version_id+}`,
  ),
};
