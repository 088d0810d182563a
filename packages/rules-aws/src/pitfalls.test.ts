import { type RuleCase, testRule } from "@tfcustoms/core/testing";
import { test } from "vitest";
import { aws } from "./index.js";

const ACCOUNT = "123456789012";
const OTHER = "210987654321";

/** An import of one resource, by a provider in eu-west-1 and a known account. */
function importing(type: string, body: string, id: string, more: RuleCase = {}): RuleCase {
  const settings = `provider "aws" {\nregion = "eu-west-1"\nallowed_account_ids = ["${ACCOUNT}"]\n}\n`;
  const hcl = `${settings}resource "aws_${type}" "it" {\n${body.replaceAll("; ", "\n")}\n}\n`;
  return {
    name: `aws_${type} by ${id} on ${more.provider ?? "6.46.0"}`,
    hcl,
    to: `aws_${type}.it`,
    id,
    provider: "6.46.0",
    ...more,
  };
}

const suggests = (suggestedId: string, more: RuleCase = {}): RuleCase => ({
  ...more,
  expect: { severity: "error", suggestedId },
});
const blocked: RuleCase = { expect: { severity: "error" } };
const risky: RuleCase = { expect: { severity: "warning" } };

testRule(test, "core/id-format", {
  pack: aws,
  flagged: [
    importing("iam_role", 'name = "ci"', `arn:aws:iam::${ACCOUNT}:role/team/ci`, suggests("ci")),
    importing("iam_role", 'name = "ci"', "ci@eu-west-1", suggests("ci")),
    importing("iam_role_policy", 'role = "ci"; name = "logs"', "ci/logs", suggests("ci:logs")),
    importing("vpc", "", "vpc-1@eu-west-1", suggests("vpc-1", { provider: "5.100.0" })),
    importing("cloudwatch_log_stream", 'log_group_name = "g"; name = "s"', "g:s@us-east-1", blocked),
    importing(
      "sqs_queue",
      'name = "q"',
      `https://queue.amazonaws.com/${ACCOUNT}/q`,
      suggests(`https://sqs.eu-west-1.amazonaws.com/${ACCOUNT}/q`),
    ),
    importing("codebuild_project", 'name = "b"', "b", suggests(`arn:aws:codebuild:eu-west-1:${ACCOUNT}:project/b`)),
    importing("wafv2_ip_set", 'name = "office"; scope = "REGIONAL"', "4f1a", suggests("4f1a/office/REGIONAL")),
    importing("route53_record", 'zone_id = "Z1"; name = "www"; type = "A"', "Z1_www_a", suggests("Z1_www_A")),
    importing("route_table_association", "", "rtb-0a1b2c3d/subnet-0a1b2c3d", blocked),
    importing("vpc_security_group_ingress_rule", "", "sg-1_ingress_tcp_22_22_10.0.0.0/8", blocked),
    importing("default_route_table", "", "rtb-0a1b2c3d", blocked),
    importing("kms_key", "", "alias/app", blocked),
    importing("kinesis_stream", 'name = "s"', "s@us-east-1", { ...blocked, provider: "6.20.0" }),
    importing("eip", "", "192.0.2.1", blocked),
    importing("dynamodb_table_replica", "", "t:eu-west-1", blocked),
    importing("datazone_glossary", "", "d,g", blocked),
    importing("s3_bucket", 'bucket = "b"', "s3://b", suggests("b")),
  ],
  clear: [
    importing("sqs_queue", 'name = "q"', `https://queue.amazonaws.com/${ACCOUNT}/q`, { provider: "6.18.0" }),
    importing("codebuild_project", 'name = "b"', "b", { provider: "5.100.0" }),
    importing("eip", "", "192.0.2.1", { provider: "4.31.0" }),
    importing("kinesis_stream", 'name = "s"', "s@us-east-1", { provider: "6.38.0" }),
    importing("iam_user", 'name = "ci@eu-west-1"', "ci@eu-west-1"),
    importing("kms_grant", "", `arn:aws:kms:eu-west-1:${ACCOUNT}:key/k:g`),
    importing("route53_record", "", "Z1__dmarc.example.org._TXT"),
    importing("ssm_parameter", 'name = "/a"', `arn:aws:ssm:eu-west-1:${ACCOUNT}:parameter/a`),
  ],
});

const RULE = 'security_group_id = "sg-1"; type = "ingress"; protocol = "6"; from_port = 1; to_port = 1';
const SOURCES = 'cidr_blocks = ["10.1.0.0/16", "10.2.0.0/16"]; ipv6_cidr_blocks = ["::/0"]';

testRule(test, "core/id-mismatch", {
  pack: aws,
  flagged: [
    importing("security_group_rule", `${RULE}; ${SOURCES}`, "sg-1_ingress_tcp_1_1_10.2.0.0/16_10.1.0.0/16_::/0", risky),
    importing("sns_topic", 'name = "a"', `arn:aws:sns:eu-west-1:${ACCOUNT}:b`, risky),
    importing("iam_policy", 'name = "a"', `arn:aws:iam::${ACCOUNT}:policy/ops/a`, risky),
    importing("cloudwatch_event_rule", 'name = "r"; event_bus_name = "b"', "r", risky),
    importing(
      "lambda_permission",
      'function_name = "f"; qualifier = "live"; statement_id = "s"',
      "f/s",
      suggests("f:live/s"),
    ),
  ],
  clear: [
    importing("security_group_rule", `${RULE}; ${SOURCES}`, "sg-1_ingress_tcp_1_1_::/0_10.1.0.0/16_10.2.0.0/16"),
    importing("route53_record", 'zone_id = "Z1"; name = "WWW.example.org."; type = "A"', "Z1_www.example.org_A"),
    importing("db_instance", 'identifier = "orders"', "db-ABCDEFGHIJKLMNOPQRSTUVWXYZ"),
    importing("cloudformation_stack", 'name = "s"', `arn:aws:cloudformation:eu-west-1:${ACCOUNT}:stack/s/0a1b`),
    importing("s3_object", 'bucket = "b"; key = "/a/b"', "s3://b/a/b"),
    importing("network_acl_rule", 'network_acl_id = "acl-1"; rule_number = 1; protocol = "tcp"', "acl-1:1:6:false"),
    importing("ecs_service", `name = "s"; cluster = "arn:aws:ecs:eu-west-1:${ACCOUNT}:cluster/c"`, "c/s"),
    importing(
      "appautoscaling_target",
      'service_namespace = "ecs"; resource_id = "service/c/s"; scalable_dimension = "ecs:service:DesiredCount"',
      "ecs/service/c/s/ecs:service:DesiredCount",
    ),
  ],
});

const DEFINITION = `arn:aws:ecs:us-east-1:${ACCOUNT}:task-definition/web:1`;

testRule(test, "core/provider-scope", {
  pack: aws,
  flagged: [
    importing("ecs_task_definition", 'region = "us-east-1"', DEFINITION, suggests(`${DEFINITION}@us-east-1`)),
    importing("sns_topic", 'name = "a"', `arn:aws:sns:us-east-1:${ACCOUNT}:a@eu-west-1`, blocked),
    importing("sqs_queue", 'name = "q"', `https://sqs.us-east-1.amazonaws.com/${ACCOUNT}/q`, risky),
    importing("batch_job_queue", 'name = "q"', `arn:aws:batch:eu-west-1:${OTHER}:job-queue/q`, blocked),
    importing("iam_policy", 'name = "a"', `arn:aws:iam::${OTHER}:policy/a`, blocked),
    importing("cognito_user_pool", "", "us-east-1_abc", blocked),
    importing("vpc", "", "vpc-1@us-east-1", risky),
  ],
  clear: [
    importing("ecs_task_definition", 'region = "us-east-1"', `${DEFINITION}@us-east-1`),
    importing("sns_topic_subscription", "", `arn:aws:sns:eu-west-1:${OTHER}:a:0a1b`),
    importing("iam_role_policy_attachment", "", "ci/arn:aws:iam::aws:policy/ReadOnlyAccess"),
    importing("ebs_snapshot_block_public_access", "", "eu-west-1"),
  ],
});

testRule(test, "core/replace-after-import", {
  pack: aws,
  flagged: [
    importing("db_instance", 'identifier = "a"; storage_encrypted = true; snapshot_identifier = "s"', "a", risky),
    importing("eks_cluster", 'name = "a"', "a", { ...risky, provider: "5.100.0" }),
    importing("eks_cluster", 'name = "a"; bootstrap_self_managed_addons = false', "a", risky),
    importing(
      "eks_cluster",
      'name = "a"; access_config {; bootstrap_cluster_creator_admin_permissions = true; }',
      "a",
      risky,
    ),
    importing("iam_role", 'name_prefix = "ci-"', "ci-by-hand", risky),
    importing("iam_user_login_profile", 'user = "al"', "al", risky),
    importing("vpc", "ipv4_netmask_length = 20", "vpc-1", risky),
    importing("db_parameter_group", 'name = "a"', "a", { expect: { severity: "info" } }),
  ],
  clear: [
    importing("eks_cluster", 'name = "a"', "a"),
    importing("iam_role", 'name_prefix = "ci-"', "ci-20260102030405060700000001"),
    importing("cognito_user_pool_client", "generate_secret = false", "p/c"),
    importing("instance", 'security_groups = ["web"]', "i-1"),
  ],
});

testRule(test, "core/not-importable", {
  pack: aws,
  flagged: [
    importing("iam_policy_attachment", "", "a", blocked),
    importing("codecatalyst_project", "", "a", blocked),
    importing("default_vpc", "", "vpc-1", { ...blocked, provider: "6.17.0" }),
    importing("cognito_user_in_group", "", "p,g,u", { ...blocked, provider: "5.100.0" }),
  ],
  clear: [
    importing("default_vpc", "", "vpc-1", { provider: "6.16.0" }),
    importing("cognito_user_in_group", "", "p,g,u"),
  ],
});
