import { holds } from "@tfcustoms/core";
import { malformedName } from "../id/misreading.js";
import { gcloud, inProject } from "./gcloud.js";
import { counted, LOCATED, type Service, type TypeSpec } from "./type-spec.js";

/** As the provider checks it, apart from the lengths. */
const PROJECT = "{project=(?:[-a-z0-9.]+:)?[a-z0-9](?:[-a-z0-9]*[a-z0-9])?}";

/** An object under a location, whose ID is its resource name, or its names with or without the project. */
export function checkedPath(...steps: readonly (readonly [collection: string, argument: string])[]): TypeSpec {
  const path = steps.map(([collection, argument]) => `/${collection}/{${argument}=[\\w-]+}`).join("");
  const forms = [`projects/${PROJECT}/locations/{location=[a-z0-9-]+}${path}`, steps.length + 2, steps.length + 1];
  return { forms, positional: true, id: true };
}

const RING = ["keyRings", "key_ring"] as const;
const SECRET = "secrets/{secret}/versions/{version+}";

/** A pattern that finds a version's name anywhere, in an importer that then sends the whole ID to the API. */
const version = (form: string): TypeSpec => ({ forms: [form], loose: true, validate: malformedName });

/** Cloud KMS, Secret Manager and Parameter Manager. */
export const kms: Service = () => ({
  kms_crypto_key: checkedPath(RING, ["cryptoKeys", "name"]),
  kms_key_ring_iam: checkedPath(["keyRings", "key_ring_id"]),
  kms_crypto_key_iam: checkedPath(RING, ["cryptoKeys", "crypto_key_id"]),
  kms_crypto_key_version: {
    forms: checkedPath(RING, ["cryptoKeys", "crypto_key"], ["cryptoKeyVersions", "name"]).forms?.slice(0, 1),
    assigned: ["name"],
    positional: true,
  },
  kms_key_ring_import_job: {
    ...counted(`${LOCATED}/keyRings/{key_ring}/importJobs/{import_job_id}`),
    positional: true,
  },
  kms_secret_ciphertext: { instead: "Apply it: it encrypts anew, and has no object to adopt." },
  secret_manager_secret_version: {
    ...version(`projects/{project}/${SECRET}`),
    assigned: ["version"],
    query(subject) {
      const secret = subject.get("secret");
      const flags = holds(secret, (name) => !name.includes("/")) ? [secret, inProject(subject)] : [secret];
      return gcloud("secrets versions list --filter=state=ENABLED", flags, "name.basename()");
    },
  },
  secret_manager_regional_secret_version: { ...version(`${LOCATED}/${SECRET}`), assigned: ["version"] },
  parameter_manager_parameter_version: version(
    "projects/{project}/locations/global/parameters/{parameter}/versions/{parameter_version_id+}",
  ),
  parameter_manager_regional_parameter_version: version(
    `${LOCATED}/parameters/{parameter}/versions/{parameter_version_id+}`,
  ),
});
