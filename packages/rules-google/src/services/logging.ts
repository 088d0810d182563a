import type { Service } from "@tfcustoms/core/kit";
import { malformedName } from "../ids/misreading.js";
import type { GoogleNotes } from "./type-notes.js";

const PARENTS = {
  project: ["projects", "project"],
  folder: ["folders", "folder"],
  organization: ["organizations", "org_id"],
  billing_account: ["billingAccounts", "billing_account"],
} as const;

const ANY_PARENT = "{_=(?:projects|folders|organizations|billingAccounts)}/{_}";

function underParent(level: string, collection: string, argument: string): [string, GoogleNotes][] {
  const own = `${collection}/{${argument}}`;
  const buckets = "locations/{location}/buckets/{bucket_id+}";
  const bucketParent = level === "organization" ? `${collection}/{organization}` : own;
  // Only an exclusion's importer checks that the parent is of the type's own level.
  return [
    [`google_logging_${level}_sink`, { forms: [`${own}/sinks/{name+}`, `${ANY_PARENT}/sinks/{name+}`], id: true }],
    [`google_logging_${level}_exclusion`, { forms: [`${own}/exclusions/{name+}`], id: true }],
    [
      `google_logging_${level}_bucket_config`,
      { forms: [`${bucketParent}/${buckets}`, `${ANY_PARENT}/${buckets}`], id: true },
    ],
  ];
}

/** Cloud Logging, which has each of its sinks, exclusions and buckets at four levels. */
export const logging: Service<GoogleNotes> = {
  ...Object.fromEntries(
    Object.entries(PARENTS).flatMap(([level, [collection, argument]]) => underParent(level, collection, argument)),
  ),
  google_logging_metric: { id: "{name}", validate: malformedName },
};
