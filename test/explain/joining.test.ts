import fs from "node:fs";
import path from "node:path";
import { definePack, defineRule, formatExplanation, inspect, InputError, memory } from "@tfcustoms/core";
import { disk } from "@tfcustoms/core/node";
import { expect, test } from "vitest";
import { CONFORMANCE, explain, HERE, logOf, PACKS } from "./fixtures.js";

const beside = (scenario: string) => explain(logOf(scenario), disk(path.join(HERE, "logs", scenario)));
const ESTATE = path.join(CONFORMANCE, "estate-a");
const ESTATE_ERRORS = fs.readFileSync(path.join(CONFORMANCE, "estate-a-extras/estate-a-round1-errors.jsonl"));
const notFound = (address: string): string =>
  `Error: Cannot import non-existent remote object\n\nWhile attempting to import an existing object to "${address}", the provider detected that no object exists with the given id.\n`;

test("errors without an address are traced to their imports, and the import that never ran is named", () => {
  const { findings, next } = beside("aws-anonymous");
  expect(findings).toMatchObject([
    { rule: "core/id-format", address: "aws_ecs_task_definition.web" },
    { rule: "core/id-format", address: "aws_kinesis_stream.readings", suggestedId: "readings", likely: true },
    { rule: "core/non-existent-object", address: "aws_iam_role.worker", file: "main.tf" },
  ]);
  expect(next).toMatchObject([{ address: "aws_iam_role_policy.logs", suggestedId: "worker:logs" }]);
});

test("a wrong region is told from an object that is gone", () => {
  expect(beside("aws-region").findings).toMatchObject([
    { rule: "core/provider-scope", suggestedId: "audit@us-west-2" },
  ]);
  expect(beside("aws-absent").findings[0]?.message).toContain("region eu-west-1");
});

test("each of an estate's ID errors is traced to its type", () => {
  const state = fs.readFileSync(path.join(ESTATE, "applied.tfstate"));
  const { findings } = inspect(disk(ESTATE), { packs: PACKS, state }).explain(ESTATE_ERRORS);
  const [route, rule, association] = ["aws_route", "aws_security_group_rule", "aws_route_table_association"];
  const filter = "aws_cloudwatch_log_metric_filter";
  const types = [route, rule, route, association, association, association, association];
  types.push("aws_ecs_task_definition", rule, rule, filter, filter);
  expect(findings.map(({ type }) => type)).toEqual(types);
  expect(findings.filter(({ address, suggestedId }) => !address || !suggestedId)).toEqual([]);
  expect(explain(ESTATE_ERRORS, disk(ESTATE)).findings.map(({ type }) => type)).toEqual(types);
  // Without the configuration there are only the words, and many importers say "arn: invalid prefix".
  const alone = explain(ESTATE_ERRORS).findings.map(({ type, message }) => `${type ?? ""} ${message}`);
  expect(types.filter((type, index) => !alone[index]?.includes(type))).toEqual(["aws_ecs_task_definition"]);
});

test("an object that exists already gets an import block, which passes the check", () => {
  const { adopt = "", findings } = beside("aws-exists");
  expect(findings).toMatchObject([{ rule: "core/already-exists", suggestedId: "deploy" }]);
  const main = fs.readFileSync(path.join(HERE, "logs/aws-exists/main.tf"));
  const report = inspect(memory({ "main.tf": main, "imports.tf": adopt }), { packs: PACKS }).check();
  expect(report).toMatchObject({ verdict: "clear", imports: [{ address: "aws_iam_user.deploy", id: "deploy" }] });
});

test("no block is offered where no ID would work", () => {
  const rule = (name: string, whom: string): string =>
    `resource "aws_ec2_client_vpn_authorization_rule" "${name}" {\n  client_vpn_endpoint_id = "cvpn-endpoint-0a1b2c3d4e5f60718"\n  target_network_cidr = "10.0.0.0/16"\n  ${whom}\n}\n`;
  const files = memory({
    "main.tf": rule("all", "authorize_all_groups = true") + rule("ops", 'access_group_id = "ops"'),
    ".terraform.lock.hcl": 'provider "registry.terraform.io/hashicorp/aws" {\n  version = "6.46.0"\n}\n',
  });
  for (const words of ["InvalidClientVpnDuplicateAuthorizationRule: Rule already exists", "it already exists"]) {
    const address = "aws_ec2_client_vpn_authorization_rule.all";
    const { adopt, findings } = explain(
      `${address}: Creating...\n\nError: creating: ${words}\n\n  with ${address},\n`,
      files,
    );
    expect(adopt).toBeUndefined();
    expect(JSON.stringify(findings[0])).toContain("aws/client-vpn-all-groups");
  }
});

test("the command's own variables count", () => {
  const files = memory({
    "main.tf":
      'variable "users" {}\nresource "aws_iam_user" "bot" {\n  for_each = toset(var.users)\n  name = each.key\n}\n',
    "prod.tfvars": 'users = ["deploy"]',
  });
  const log = `$ terraform import -var-file=prod.tfvars 'aws_iam_user.bot["deplyo"]' deploy\n\nImport successful!\n`;
  const [finding] = explain(log, files, "terraform@1.5.7").findings;
  expect(finding).toMatchObject({ rule: "core/target-key", address: 'aws_iam_user.bot["deplyo"]' });
  expect(JSON.stringify(finding)).toContain('[\\"deploy\\"]');
});

test("an excerpt without its command is joined to what stops any command, and that is not blamed on another error", () => {
  const files = disk(path.join(HERE, "logs/provider-unknown"));
  const log = logOf("provider-unknown");
  const [finding] = explain(log.slice(log.indexOf("Error: ")), files).findings;
  expect(finding).toMatchObject({ rule: "core/provider-unknown-value", file: "main.tf", line: 14 });
  expect(explain("Error: oauth2: cannot fetch token", files)).toMatchObject({
    findings: [{ rule: "google/credentials" }],
    next: [],
  });
});

test("a configuration that cannot be loaded leaves the log to speak", () => {
  const files = memory({ "main.tf": 'resource "aws_iam_user" "ci" {\n  count = 1e9\n}\n' });
  const { findings, configuration } = explain(logOf("aws-absent"), files);
  expect(findings[0]?.rule).toBe("core/non-existent-object");
  expect(configuration.status).toBe("unreadable");
});

test("an unknown error is shown as such, and not guessed at", () => {
  const explanation = explain("Error: The flux capacitor is discharged\n\nCharge it, and try again.\n");
  expect(explanation).toMatchObject({ failed: true, findings: [] });
  expect(formatExplanation(explanation)).toMatch(/UNKNOWN line 1 of the log\n {2}The flux capacitor is discharged\n/);
});

test("empty input and a plan file are refused", () => {
  expect(() => explain(" \n")).toThrow(InputError);
  expect(() => explain("PK\x03\x04tfplan")).toThrow(/plan file/);
});

test("a pack's signature can supersede, report under another rule, and throw", () => {
  const says = (name: string, rest: object) =>
    defineRule({
      name,
      severity: "error",
      why: "",
      logs: [{ text: /non-existent/, explain: () => ({ message: name }) }],
      ...rest,
    });
  const run = (...rules: ReturnType<typeof says>[]) =>
    inspect(memory({}), { packs: [definePack({ name: "acme", rules })] }).explain(notFound("acme_thing.a"));
  expect(run(says("vague", {}), says("exact", { supersedes: ["acme/vague"] })).findings).toMatchObject([
    { rule: "acme/exact" },
  ]);
  expect(run(says("words", { reportAs: "core/id-format" })).findings).toMatchObject([{ rule: "core/id-format" }]);
  const broken = says("broken", { logs: [{ explain: () => JSON.parse("") as undefined }] });
  expect(run(broken)).toMatchObject({
    findings: [{ rule: "core/non-existent-object" }],
    failures: [{ rule: "acme/broken" }],
  });
});
