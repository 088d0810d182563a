import { inspect, memory } from "@tfcustoms/core";
import { expect, test } from "vitest";
import { aws } from "../index.js";

function objectionTo(type: string, body: string, id: string) {
  const hcl = `provider "aws" {\nregion = "eu-west-1"\n}\nresource "aws_${type}" "it" {\n${body.replaceAll("; ", "\n")}\n}\n`;
  const { graph } = inspect(memory({ "main.tf": hcl }), { packs: [aws], given: { "aws.account_id": "123456789012" } });
  const resource = graph.resource(`aws_${type}.it`);
  return resource?.declaration?.id?.validate?.(id, resource);
}

const HERE = "eu-west-1:123456789012";

test.each([
  ["kinesis_stream", 'name = "k"', `arn:aws:kinesis:${HERE}:stream/k`, "k"],
  ["iam_role", 'name = "app"', "arn:aws:iam::123456789012:role/team/app", "app"],
  ["cloudwatch_log_group", 'name = "/old/app"', `arn:aws:logs:${HERE}:log-group:/old/app:*`, "/old/app"],
  ["ecs_service", 'name = "web"; cluster = "prod"', `arn:aws:ecs:${HERE}:service/prod/web`, "prod/web"],
  ["vpc", 'region = "us-east-1"', "arn:aws:ec2:us-east-1:123456789012:vpc/vpc-1", "vpc-1@us-east-1"],
  ["s3_bucket", 'bucket = "b"', "arn:aws:s3:::b", "b"],
])("aws_%s { %s } by %s is correctedId", (type, body, id, correctedId) => {
  expect(objectionTo(type, body, id)?.correctedId).toBe(correctedId);
});

test.each([
  ["kinesis_stream", 'name = "k"', "arn:aws:kinesis:us-east-1:123456789012:stream/k", /region us-east-1/],
  ["vpc", "", "arn:aws:ec2:us-east-1:123456789012:vpc/vpc-1", /region us-east-1/],
  ["iam_role", 'name = "app"', "arn:aws:iam::210987654321:role/app", /account 210987654321/],
  ["iam_role", 'name = "app"', "arn:aws:iam::123456789012:role/other", /names "other"/],
  ["iam_role", 'name = "app"', "arn:aws:iam::123456789012:user/app", /by its name/],
  ["ecs_service", 'name = "web"; cluster = "prod"', `arn:aws:ecs:${HERE}:service/staging/web`, /names "staging\/web"/],
  ["cloudwatch_log_group", 'name = "app"', `arn:aws:logs:${HERE}:log-group:/old/app`, /names "\/old\/app"/],
  ["ecr_repository", 'name = "web"', `arn:aws:ecr:${HERE}:repository/team/web`, /names "team\/web"/],
  ["s3_bucket", 'bucket = "b"', "s3://other/b", /not by its URL/],
  ["kms_alias", 'name = "alias/app"', "1234abcd-12ab", /starts with alias/],
])("aws_%s { %s } by %s may be another object, and is not correctedId", (type, body, id, message) => {
  const problem = objectionTo(type, body, id);
  expect(problem?.message).toMatch(message);
  expect(problem?.correctedId).toBeUndefined();
});
