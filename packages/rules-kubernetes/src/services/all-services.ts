import { defineServices, type Service } from "@tfcustoms/core/kit";
import { manifestId, patchId } from "../ids/pairs-id.js";

const PATCH = { instead: "Apply it without an import: it only sets fields of an object that exists already." };
const CLAIM = { harmless: ["wait_until_bound"] };
const POD = { harmless: ["target_state"] };

const irregular: Service = {
  kubernetes_manifest: () => ({
    grammar: manifestId(),
    harmless: ["wait", "wait_for", "field_manager", "computed_fields"],
    // The schema cannot know that a manifest is that of a secret.
    sensitive: ["manifest.data", "manifest.stringData", "object.data", "object.stringData"],
  }),
  kubernetes_persistent_volume_claim: CLAIM,
  kubernetes_persistent_volume_claim_v1: CLAIM,
  kubernetes_pod: POD,
  kubernetes_pod_v1: POD,
  kubernetes_annotations: PATCH,
  kubernetes_config_map_v1_data: PATCH,
  kubernetes_env: () => ({ grammar: patchId() }),
  kubernetes_labels: PATCH,
  kubernetes_node_taint: PATCH,
  kubernetes_secret_v1_data: PATCH,
};

/** The notes on the Kubernetes provider's types. */
export const services = defineServices([irregular]);
