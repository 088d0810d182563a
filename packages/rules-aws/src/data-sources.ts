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
import { fromTemplates } from "./attributes.js";
import { type Arn, parseArn } from "./ids/arn.js";
import { unlessOpaque } from "./ids/part-values.js";
import { accountOf, dnsSuffixOf, partitionNameOf, regionOf } from "./ids/place.js";
import { QUEUE_ARN, QUEUE_URL } from "./services/sqs.js";

/** A region that is picked by its endpoint is left unknown. */
const pickedRegion = (subject: Subject): Fact =>
  subject.get("endpoint").kind === "absent" ? firstSet(subject.get("name"), () => regionOf(subject)) : absent;

const reversed = (domain: string): string => domain.split(".").reverse().join(".");

const arnField =
  (field: keyof Arn) =>
  (subject: Subject): Fact =>
    unlessOpaque(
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
  aws_cloudwatch_log_group: fromTemplates({ id: "{name}" }),
  aws_dynamodb_table: fromTemplates({ id: "{name}" }),
  aws_sfn_state_machine: fromTemplates({ id: MACHINE_ARN, arn: MACHINE_ARN }),
  aws_sns_topic: fromTemplates({ id: TOPIC_ARN, arn: TOPIC_ARN }),
  aws_sqs_queue: fromTemplates({ id: QUEUE_URL, url: QUEUE_URL, arn: QUEUE_ARN }),
  aws_iam_role: { id: (subject) => subject.get("name") },
};
