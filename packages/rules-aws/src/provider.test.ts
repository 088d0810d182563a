import { inspect, memory, type Options, valueOf } from "@tfcustoms/core";
import { buildId } from "@tfcustoms/core/kit";
import { describe, expect, test } from "vitest";
import { aws } from "./index.js";

const ACCOUNT = "123456789012";

function graphOf(hcl: string, options: Options = {}, settings = 'region = "eu-west-1"') {
  const files = memory({ "main.tf": `provider "aws" {\n${settings}\n}\n${hcl}` });
  return inspect(files, { packs: [aws], given: { "aws.account_id": ACCOUNT }, ...options }).graph;
}

const block = (type: string, name: string, body: string) =>
  `resource "aws_${type}" "${name}" {\n${body.replaceAll("; ", "\n")}\n}\n`;

function idOf(type: string, body: string, others = "", options?: Options, settings?: string) {
  const resource = graphOf(others + block(type, "it", body), options, settings).resource(`aws_${type}.it`);
  return resource?.declaration?.id && valueOf(buildId(resource.declaration.id, resource));
}

describe("IDs from configuration", () => {
  test.each([
    ["iam_role_policy", 'role = "worker"; name = "logs"', "worker:logs"],
    ["iam_policy", 'name = "read"', `arn:aws:iam::${ACCOUNT}:policy/read`],
    ["iam_policy", 'name = "read"; path = "/ops/"', `arn:aws:iam::${ACCOUNT}:policy/ops/read`],
    ["iam_user_group_membership", 'user = "al"; groups = ["ops", "dev"]', "al/dev/ops"],
    ["sns_topic", 'name = "a"; region = "us-east-1"', `arn:aws:sns:us-east-1:${ACCOUNT}:a`],
    ["sqs_queue", 'name = "jobs"', `https://sqs.eu-west-1.amazonaws.com/${ACCOUNT}/jobs`],
    ["ecr_repository", 'name = "app"; region = "us-east-1"', "app@us-east-1"],
    ["ecr_repository", 'name = "app"; region = "eu-west-1"', "app"],
    ["glue_catalog_table", 'database_name = "lake"; name = "t"', `${ACCOUNT}:lake:t`],
    ["cloudwatch_event_rule", 'name = "r"', "r"],
    ["cloudwatch_event_rule", 'name = "r"; event_bus_name = "b"', "b/r"],
    [
      "lambda_alias",
      `name = "live"; function_name = "arn:aws:lambda:eu-west-1:${ACCOUNT}:function:f"`,
      `arn:aws:lambda:eu-west-1:${ACCOUNT}:function:f/live`,
    ],
    ["cloudwatch_event_target", 'rule = "r"; target_id = "t"; event_bus_name = "b"', "b/r/t"],
    ["ecs_service", `name = "web"; cluster = "arn:aws:ecs:eu-west-1:${ACCOUNT}:cluster/main"`, "main/web"],
    ["glue_schema", 'schema_name = "s"', `arn:aws:glue:eu-west-1:${ACCOUNT}:schema/default-registry/s`],
    ["ecs_service", 'name = "web"', "default/web"],
    [
      "lambda_permission",
      `function_name = "arn:aws:lambda:eu-west-1:${ACCOUNT}:function:f:live"; statement_id = "s"`,
      `arn:aws:lambda:eu-west-1:${ACCOUNT}:function:f:live/s`,
    ],
    ["route", 'route_table_id = "rtb-1"; destination_ipv6_cidr_block = "::/0"', "rtb-1_::/0"],
    ["route_table_association", 'route_table_id = "rtb-1"; gateway_id = "igw-1"', "igw-1/rtb-1"],
    ["route53_record", 'zone_id = "Z1"; name = "WWW.example.org."; type = "A"', "Z1_www.example.org_A"],
    ["s3_bucket_acl", 'bucket = "b"; acl = "private"', "b,private"],
    ["s3_bucket_lifecycle_configuration", 'bucket = "b"', "b"],
    ["api_gateway_base_path_mapping", 'domain_name = "example.org"', "example.org/"],
    ["dynamodb_table_replica", `global_table_arn = "arn:aws:dynamodb:us-east-1:${ACCOUNT}:table/t"`, "t:us-east-1"],
    ["ebs_snapshot_block_public_access", 'state = "block-all-sharing"', "eu-west-1"],
    [
      "security_group_rule",
      'security_group_id = "sg-1"; type = "egress"; protocol = "-1"; from_port = 0; to_port = 0; cidr_blocks = ["10.0.0.0/8", "10.1.0.0/16"]',
      "sg-1_egress_all_0_0_10.0.0.0/8_10.1.0.0/16",
    ],
  ])("aws_%s { %s }", (type, body, id) => {
    expect(idOf(type, body)).toBe(id);
  });

  test.each([
    ["iam_role", 'name_prefix = "worker-"'],
    ["cloudtrail", 'name = "t"; is_organization_trail = true'],
    ["s3_access_point", 'name = "p"; bucket = "arn:aws:s3-outposts:eu-west-1:123456789012:outpost/o/bucket/b"'],
    ["vpc", 'cidr_block = "10.0.0.0/16"'],
    ["network_acl_association", 'network_acl_id = "acl-1"; subnet_id = "subnet-1"'],
    ["cloudwatch_log_stream", 'log_group_name = "g"; name = "s"; region = "us-east-1"'],
  ])("there is none for aws_%s { %s }", (type, body) => {
    expect(idOf(type, body)).toBeUndefined();
  });

  test("a queue is known through its data source, and through the id of its policy", () => {
    const others = `data "aws_sqs_queue" "q" {\nname = "jobs"\n}\n${block("sqs_queue_policy", "p", "queue_url = data.aws_sqs_queue.q.url")}`;
    expect(idOf("sqs_queue_redrive_policy", "queue_url = aws_sqs_queue_policy.p.id", others)).toBe(
      `https://sqs.eu-west-1.amazonaws.com/${ACCOUNT}/jobs`,
    );
  });

  test("data.aws_arn gives the fields of an ARN", () => {
    const arn = 'data "aws_arn" "a" {\narn = "arn:aws:logs:us-east-1:210987654321:log-group:a"\n}\n';
    expect(idOf("iam_role", 'name = "${data.aws_arn.a.account}-${data.aws_arn.a.region}"', arn)).toBe(
      "210987654321-us-east-1",
    );
  });

  test("a bucket is known through the id of its versioning", () => {
    const versioning = block("s3_bucket_versioning", "v", 'bucket = "logs"');
    expect(idOf("s3_object", 'bucket = aws_s3_bucket_versioning.v.id; key = "a"', versioning)).toBe("logs/a");
  });

  test("a name is known through a new parent's ARN, even without the account", () => {
    const cluster = block("ecs_cluster", "main", 'name = "main"');
    expect(idOf("ecs_service", 'name = "web"; cluster = aws_ecs_cluster.main.id', cluster, { given: {} })).toBe(
      "main/web",
    );
  });

  test.each([
    ['region = "cn-north-1"', `arn:aws-cn:sns:cn-north-1:${ACCOUNT}:a`],
    ['region = "eu-west-1"\nallowed_account_ids = ["210987654321"]', "arn:aws:sns:eu-west-1:210987654321:a"],
    [
      'region = "eu-west-1"\nassume_role {\nrole_arn = "arn:aws:iam::210987654321:role/ci"\n}',
      "arn:aws:sns:eu-west-1:210987654321:a",
    ],
    ["", undefined],
  ])("the place follows from the provider's %j", (settings, id) => {
    expect(idOf("sns_topic", 'name = "a"', "", {}, settings)).toBe(id);
  });

  test("data sources that need no cloud are known", () => {
    const data = ["aws_region", "aws_partition", "aws_caller_identity"]
      .map((type) => `data "${type}" "a" {}\n`)
      .join("");
    const name =
      '"${data.aws_partition.a.partition}-${data.aws_region.a.name}-${data.aws_caller_identity.a.account_id}"';
    expect(idOf("s3_bucket", `bucket = ${name}`, data)).toBe(`aws-eu-west-1-${ACCOUNT}`);
  });
});

describe("IDs from state", () => {
  test.each([
    ["db_instance", { id: "db-ABCDEF", identifier: "orders" }, "orders"],
    ["kinesis_stream", { id: `arn:aws:kinesis:eu-west-1:${ACCOUNT}:stream/s`, name: "s" }, "s"],
    ["api_gateway_stage", { id: "ags-a1-v1", rest_api_id: "a1", stage_name: "v1" }, "a1/v1"],
    ["wafv2_ip_set", { id: "4f1", name: "office", scope: "REGIONAL" }, "4f1/office/REGIONAL"],
    ["vpc", { id: "vpc-1", region: "us-east-1" }, "vpc-1@us-east-1"],
    [
      "sqs_queue",
      { id: `https://queue.amazonaws.com/${ACCOUNT}/q` },
      `https://sqs.eu-west-1.amazonaws.com/${ACCOUNT}/q`,
    ],
    [
      "cloudtrail",
      { id: "audit", name: "audit", arn: "arn:aws:cloudtrail:eu-west-1:210987654321:trail/audit" },
      "arn:aws:cloudtrail:eu-west-1:210987654321:trail/audit",
    ],
  ])("aws_%s %j", (type, attributes, id) => {
    const provider = 'provider["registry.terraform.io/hashicorp/aws"]';
    const resources = [{ mode: "managed", type: `aws_${type}`, name: "it", provider, instances: [{ attributes }] }];
    const [object] = graphOf("", { state: JSON.stringify({ version: 4, resources }) }).stateObjects();
    expect(object?.declaration?.id && valueOf(buildId(object.declaration.id, object))).toBe(id);
  });
});

describe("lookups and queries", () => {
  function lookupOf(type: string, body: string, others = "") {
    const graph = graphOf(others + block(type, "it", body));
    const resource = graph.resource(`aws_${type}.it`);
    return resource?.declaration?.lookup?.(resource, graph);
  }

  test("a key is found by the alias that targets it, and not without one", () => {
    const alias = block("kms_alias", "a", 'name = "alias/app"; target_key_id = aws_kms_key.it.key_id');
    expect(lookupOf("kms_key", "", alias)).toMatchObject({
      data: "aws_kms_alias",
      arguments: { name: { value: "alias/app" } },
    });
    expect(lookupOf("kms_key", "")).toBeUndefined();
  });

  test("an API resource is found by its whole path", () => {
    const api = "rest_api_id = aws_api_gateway_rest_api.a.id";
    const parents =
      block("api_gateway_rest_api", "a", 'name = "a"') +
      block(
        "api_gateway_resource",
        "p",
        `${api}; parent_id = aws_api_gateway_rest_api.a.root_resource_id; path_part = "pets"`,
      );
    const lookup = lookupOf(
      "api_gateway_resource",
      `${api}; parent_id = aws_api_gateway_resource.p.id; path_part = "{id}"`,
      parents,
    );
    expect(lookup?.arguments?.path).toBe("/pets/{id}");
  });

  test("what nothing singles out has no lookup", () => {
    expect([lookupOf("route_table", 'vpc_id = "vpc-1"'), lookupOf("eip", "")]).toEqual([undefined, undefined]);
  });

  test("a name that would end the expression's string gives no lookup", () => {
    expect(lookupOf("cognito_user_pool_client", 'user_pool_id = "p"; name = "a\\" || true"')).toBeUndefined();
  });

  test("a query names the region, and is left out where a value would break it", () => {
    const wordsOf = (key: string) => {
      const graph = graphOf(block("apigatewayv2_route", "it", `api_id = "a1"; route_key = "${key}"`));
      const [route] = graph.resources();
      return route?.declaration
        ?.query?.(route, graph)
        ?.map((word) => (typeof word === "string" ? word : valueOf(word)));
    };
    expect(wordsOf("GET /")?.join(" ")).toBe(
      "aws apigatewayv2 get-routes --api-id a1 --region eu-west-1 --query Items[?RouteKey=='GET /'].RouteId --output text",
    );
    expect(wordsOf("GET /'")).toBeUndefined();
  });
});
