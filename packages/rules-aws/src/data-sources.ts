import {
  absent,
  concat,
  derive,
  type Fact,
  firstSet,
  known,
  mapFact,
  type ProviderDeclaration,
  type Subject,
} from "@tfcustoms/core";
import { type Arn, parseArn } from "./parts/arn.js";
import { accountOf, dnsSuffixOf, fill, partitionNameOf, regionOf } from "./parts/place.js";
import { spelt } from "./parts/spelling.js";
import { QUEUE_URL } from "./services/sqs.js";

/** A region that is picked by its endpoint is left unknown. */
const pickedRegion = (subject: Subject): Fact =>
  subject.get("endpoint").kind === "absent" ? firstSet(subject.get("name"), () => regionOf(subject)) : absent;

const reversed = (domain: string): string => domain.split(".").reverse().join(".");

/** Makes attributes from templates for `fill`. */
const templated = (templates: Readonly<Record<string, string>>): Record<string, (subject: Subject) => Fact> =>
  Object.fromEntries(
    Object.entries(templates).map(([name, template]) => [name, (subject: Subject) => spelt(fill(template, subject))]),
  );

const arnField =
  (field: keyof Arn) =>
  (subject: Subject): Fact =>
    spelt(
      derive(subject.get("arn"), (arn) => {
        const value = parseArn(arn)?.[field];
        return value === undefined ? absent : known(value);
      }),
    );

const TOPIC_ARN = "arn:{partition}:sns:{region}:{account}:{name}";
const MACHINE_ARN = "arn:{partition}:states:{region}:{account}:stateMachine:{name}";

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
  aws_arn: {
    partition: arnField("partition"),
    service: arnField("service"),
    region: arnField("region"),
    account: arnField("account"),
    resource: arnField("resource"),
  },
  aws_cloudwatch_log_group: templated({ id: "{name}" }),
  aws_dynamodb_table: templated({ id: "{name}" }),
  aws_sfn_state_machine: templated({ id: MACHINE_ARN, arn: MACHINE_ARN }),
  aws_sns_topic: templated({ id: TOPIC_ARN, arn: TOPIC_ARN }),
  aws_sqs_queue: templated({ id: QUEUE_URL, url: QUEUE_URL, arn: "arn:{partition}:sqs:{region}:{account}:{name}" }),
  aws_iam_role: { id: (subject) => subject.get("name") },
};
