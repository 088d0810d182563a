import { type Service, withShortForms } from "@tfcustoms/core/kit";
import { checkedPath } from "./kms.js";
import type { GoogleNotes } from "./type-notes.js";

const DATASET = ["datasets", "dataset"] as const;

/** The Cloud Healthcare API, which checks its IDs as Cloud KMS does. */
export const healthcare: Service<GoogleNotes> = {
  google_healthcare_dataset_iam: checkedPath(["datasets", "dataset_id"]),
  google_healthcare_dicom_store: checkedPath(DATASET, ["dicomStores", "name"]),
  google_healthcare_dicom_store_iam: checkedPath(DATASET, ["dicomStores", "dicom_store_id"]),
  google_healthcare_fhir_store: checkedPath(DATASET, ["fhirStores", "name"]),
  google_healthcare_fhir_store_iam: checkedPath(DATASET, ["fhirStores", "fhir_store_id"]),
  google_healthcare_hl7_v2_store: checkedPath(DATASET, ["hl7V2Stores", "name"]),
  google_healthcare_hl7_v2_store_iam: checkedPath(DATASET, ["hl7V2Stores", "hl7_v2_store_id"]),
  google_healthcare_pipeline_job: { forms: withShortForms("{dataset+}/pipelineJobs/{name}", 1), id: true },
};
