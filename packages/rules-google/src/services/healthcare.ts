import { checkedPath } from "./kms.js";
import type { Service } from "./type-spec.js";

const DATASET = ["datasets", "dataset"] as const;

/** The Cloud Healthcare API, which checks its IDs as Cloud KMS does. */
export const healthcare: Service = () => ({
  healthcare_dataset_iam: checkedPath(["datasets", "dataset_id"]),
  healthcare_dicom_store: checkedPath(DATASET, ["dicomStores", "name"]),
  healthcare_dicom_store_iam: checkedPath(DATASET, ["dicomStores", "dicom_store_id"]),
  healthcare_fhir_store: checkedPath(DATASET, ["fhirStores", "name"]),
  healthcare_fhir_store_iam: checkedPath(DATASET, ["fhirStores", "fhir_store_id"]),
  healthcare_hl7_v2_store: checkedPath(DATASET, ["hl7V2Stores", "name"]),
  healthcare_hl7_v2_store_iam: checkedPath(DATASET, ["hl7V2Stores", "hl7_v2_store_id"]),
  healthcare_pipeline_job: { forms: ["{dataset+}/pipelineJobs/{name}", 1], id: true },
});
