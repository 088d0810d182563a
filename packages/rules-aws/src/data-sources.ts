import { absent, concat, type Fact, firstSet, mapFact, type ProviderDeclaration, type Subject } from "@tfcustoms/core";
import { accountOf, dnsSuffixOf, partitionNameOf, regionOf } from "./parts/place.js";

/** A region that is picked by its endpoint is left unknown. */
const pickedRegion = (subject: Subject): Fact =>
  subject.get("endpoint").kind === "absent" ? firstSet(subject.get("name"), () => regionOf(subject)) : absent;

const reversed = (domain: string): string => domain.split(".").reverse().join(".");

/** The attributes of data sources that the provider works out without asking AWS, or that `--given` tells. */
export const dataSources: NonNullable<ProviderDeclaration["data"]> = {
  aws_region: { id: pickedRegion, name: pickedRegion, region: pickedRegion },
  aws_partition: {
    id: partitionNameOf,
    partition: partitionNameOf,
    dns_suffix: dnsSuffixOf,
    reverse_dns_prefix: (subject) => mapFact(dnsSuffixOf(subject), reversed),
  },
  aws_caller_identity: { id: accountOf, account_id: accountOf },
  aws_s3_bucket: {
    id: (subject) => subject.get("bucket"),
    arn: (subject) => concat("arn:", partitionNameOf(subject), ":s3:::", subject.get("bucket")),
  },
  aws_iam_role: { id: (subject) => subject.get("name") },
};
