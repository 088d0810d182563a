import { typesOf } from "@tfcustoms/core/kit";
import { testPack } from "@tfcustoms/core/testing";
import { expect, test } from "vitest";
import { recordedIn } from "../../../test/support/recorded.js";
import { aws } from "./index.js";
import { services } from "./services/all-services.js";
import { ATTRIBUTE_TEMPLATES } from "./services/attribute-templates.js";
import { NEVER_READ } from "./services/never-read.js";
import { QUERY_COMMANDS } from "./services/query-commands.js";
import { sharedKinds } from "./services/shared-kinds.js";
import { history } from "./table/history.js";

const ACCOUNT = "123456789012";
const DISK = {
  gateway_arn: `arn:aws:storagegateway:us-west-2:${ACCOUNT}:gateway/sgw-12345678`,
  disk_id: "pci-0000:03:00.0-scsi-0:0:0:0",
};
const PARTS = {
  partition: "aws",
  region: "us-west-2",
  account: ACCOUNT,
  scalable_dimension: "ecs:service:DesiredCount",
};

testPack(test, aws, {
  ...recordedIn(new URL("../recorded/", import.meta.url)),
  types: history.keys().filter((type) => !history.at(type)?.missing),
  settings: { region: "us-west-2" },
  given: { "aws.account_id": ACCOUNT },
  elsewhere: { region: "eu-west-1" },
  exampleOf: (part) =>
    part.endsWith("arn") ? `arn:aws:example:us-west-2:${ACCOUNT}:kind/${part.replace(/\W|_/g, "")}` : PARTS[part],
  resources: {
    aws_storagegateway_cache: DISK,
    aws_storagegateway_upload_buffer: DISK,
    aws_storagegateway_working_storage: DISK,
    aws_dynamodb_table_replica: { global_table_arn: `arn:aws:dynamodb:us-east-1:${ACCOUNT}:table/orders` },
    aws_glue_partition: { database_name: "shop", table_name: "orders", partition_values: ["2024", "05"] },
    aws_iam_user_group_membership: { user: "ci", groups: ["ops", "dev"] },
    aws_route: { route_table_id: "rtb-0a1b2c3d", destination_cidr_block: "10.42.0.0/16" },
    aws_security_group_rule: {
      security_group_id: "sg-0a1b2c3d",
      type: "ingress",
      protocol: "6",
      from_port: 80,
      to_port: 80,
      cidr_blocks: ["10.0.3.0/24"],
    },
  },
  mistakes: (id) => [`${id}@us-west-2`, id.replace(/^[\w-]+$/, `arn:aws:iam::${ACCOUNT}:role/$&`)],
});

test("every note is about a type that exists", () => {
  const tables = [ATTRIBUTE_TEMPLATES, NEVER_READ, QUERY_COMMANDS].flatMap((table) => Object.keys(table));
  const types = [...services.keys(), ...sharedKinds.flatMap(typesOf), ...tables];
  expect(types.filter((type) => !history.at(type))).toEqual([]);
});
