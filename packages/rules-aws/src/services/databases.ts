import { defineId, type Fact, firstSet, type IdGrammar, known, type Subject, unknown, valueOf } from "@tfcustoms/core";
import { nonEmpty, outline, type Service } from "@tfcustoms/core/kit";
import { isArn, parseArn, sameNameOrArn } from "../ids/arn.js";
import { joinedItems, nameAfter } from "../ids/part-values.js";
import { accountOf, partitionNameOf, regionOf } from "../ids/place.js";
import { issue } from "../links.js";
import { unsetArgument, unsetDescription } from "../unread-arguments.js";
import { byArguments } from "./finders.js";
import type { AwsNotes } from "./type-notes.js";

const described = (): AwsNotes => ({ unread: [unsetDescription()] });

/** The region of the main table, which is known even where the ARN's account is not. */
function mainRegion(replica: Subject): Fact {
  const region = /^arn:[^:]+:dynamodb:([\w-]+):/.exec(outline(replica.get("global_table_arn")) ?? "")?.[1];
  return region === undefined ? unknown("the region in global_table_arn is not known") : known(region);
}

const SCHEMA_ARN = "arn:{partition}:glue:{region}:{account}:schema/{registry_name}/{schema_name}";

function schemaId(): IdGrammar {
  const registry = (schema: Subject): Fact =>
    firstSet(nameAfter(":registry/", nonEmpty(schema.get("registry_arn"))), known("default-registry"));
  const grammar = defineId([SCHEMA_ARN], {
    parts: {
      partition: { from: partitionNameOf, mismatch: "ignored" },
      region: { from: regionOf, mismatch: "ignored" },
      account: { from: accountOf, mismatch: "ignored" },
      registry_name: { from: registry, argument: "registry_arn", keptIfUnset: true },
    },
  });
  // The provider refuses what is no ARN, and sends any ARN to AWS.
  return { ...grammar, parse: (id) => grammar.parse(id) ?? (isArn(id) ? {} : undefined) };
}

/** Notes on databases, streams and catalogues. */
export const databases: Service<AwsNotes> = {
  aws_db_instance: () => ({
    // The provider also finds an instance by the resource ID that AWS gave it.
    parts: {
      identifier: {
        same: (inId, own) => /^db-[A-Z\d]{20,}$/.test(inId) || sameNameOrArn(inId.toLowerCase(), own.toLowerCase()),
      },
    },
    unread: [
      unsetArgument(
        "storage_encrypted",
        "its default is false, so a database that is encrypted would be replaced",
        issue(34434),
      ),
    ],
  }),
  aws_db_parameter_group: described,
  aws_rds_cluster_parameter_group: described,
  aws_elasticache_parameter_group: described,
  aws_dynamodb_table_replica: () => ({
    grammar: defineId(["{table_name}:{main_region}"], {
      parts: {
        table_name: { from: (replica) => nameAfter(":table/", replica.get("global_table_arn")) },
        main_region: { from: mainRegion, mismatch: "refused" },
      },
    }),
    validate(id, replica) {
      const own = replica && valueOf(regionOf(replica));
      if (own === undefined || parseArn(id) || !id.endsWith(`:${own}`)) return undefined;
      return {
        severity: "error",
        message: `The ID names the replica's own region, ${own}. It takes that of the main table.`,
      };
    },
  }),
  aws_glue_schema: () => ({ grammar: schemaId() }),
  aws_glue_partition: () => ({
    parts: { partition_values: { from: (partition) => joinedItems(partition, "partition_values", "#") } },
  }),
  aws_kinesis_stream_consumer: () => ({
    lookup: byArguments("aws_kinesis_stream_consumer", { stream_arn: "stream_arn", name: "name" }),
  }),
  aws_efs_file_system: () => ({ lookup: byArguments("aws_efs_file_system", { creation_token: "creation_token" }) }),
  aws_msk_cluster: () => ({
    lookup: byArguments("aws_msk_cluster", { cluster_name: "cluster_name" }, { id: "$.arn", arn: "$.arn" }),
  }),
  aws_mq_broker: () => ({ lookup: byArguments("aws_mq_broker", { broker_name: "broker_name" }) }),
};
