import { describe, expect, test } from "vitest";
import { stateOf } from "../support/hcl.js";
import { call, expectByVersion, LOGS, logGroup, ofBlock, ofCommand, provider, TARGET } from "./judge.js";

const ANSWERS = { ok: "clear", silent: "risky provider-unknown-value", error: "blocked provider-unknown-value" };
const COMMANDS = [
  ["0.11.14"],
  ["0.12.31"],
  ["0.13.7", "0.15.5", "1.2.9"],
  ["1.3.9", "1.5.7", "1.9.8", "1.13.5", "tofu 1.11.5"],
  ["1.14.9", "1.15.5", "1.16.0"],
];
const PLANS = ["1.5.7", "1.9.8", "1.15.5", "tofu 1.11.5"];

const ARN = "arn:aws:iam::111111111111:role/deploy";
const BASE = provider('region = "us-east-1"');
const assuming = (value, ...lines) =>
  provider('region = "us-east-1"', ...lines, `assume_role {\nrole_arn = "\${${value}}"\n}`);
const role = (...lines) => `resource "aws_iam_role" "deploy" {\n${['name = "deploy"', ...lines].join("\n")}\n}\n`;
const data = (...lines) => `data "aws_ssm_parameter" "role" {\n${lines.join("\n")}\n}\n`;
const ROLE_STATE = { "aws_iam_role.deploy": { id: "deploy", name: "deploy", arn: ARN } };
const DATA_STATE = { "data.aws_ssm_parameter.role": { id: "role", name: "role", value: ARN } };
const FROM_DATA = "data.aws_ssm_parameter.role.value";
const WAITING = role() + data('name = "role"', 'depends_on = ["aws_iam_role.deploy"]');
const COMPUTED = role() + data('name = "${aws_iam_role.deploy.arn}"');
const OUTPUT = (value) => ({ "m/main.tf": `${role()}output "arn" {\nvalue = "${value}"\n}\n` });

// The answers are for the command on 0.11, 0.12, 0.13 to 1.2, 1.3 to 1.13 and from 1.14, and for a block.
describe.each([
  ["a root variable", "ok ok ok ok ok ok", "var.arn", `variable "arn" {\ndefault = "${ARN}"\n}\n`],
  ["the workspace's name", "ok ok ok ok ok ok", "terraform.workspace", ""],
  ["a constant local", "error ok ok ok ok ok", "local.arn", `locals {\narn = "${ARN}"\n}\n`],
  ["a data source", "error silent error ok ok ok", FROM_DATA, data('name = "role"')],
  ["a data source in state", "error ok ok ok ok ok", FROM_DATA, data('name = "role"'), DATA_STATE],
  ["a data source that waits for a new resource", "error silent error ok ok silent", FROM_DATA, WAITING],
  ["the same, in state", "error ok ok ok ok silent", FROM_DATA, WAITING, DATA_STATE],
  ["a data source with an unknown argument", "error silent error error error silent", FROM_DATA, COMPUTED],
  ["the same, in state", "error - ok error error silent", FROM_DATA, COMPUTED, DATA_STATE],
  ["a new resource's computed attribute", "error silent error error error silent", "aws_iam_role.deploy.arn", role()],
  ["a new resource's argument", "error silent error error error ok", "aws_iam_role.deploy.name", role()],
  ["a resource in state", "error ok ok ok ok ok", "aws_iam_role.deploy.arn", role(), ROLE_STATE],
  ["a constant output", "error silent error ok ok ok", "module.m.arn", call("m"), {}, OUTPUT(ARN)],
  [
    "an output from state",
    "error silent error ok ok ok",
    "module.m.arn",
    call("m"),
    { "module.m.aws_iam_role.deploy": ROLE_STATE["aws_iam_role.deploy"] },
    OUTPUT("${aws_iam_role.deploy.arn}"),
  ],
  [
    "an output of a new resource",
    "error silent error error error silent",
    "module.m.arn",
    call("m"),
    {},
    OUTPUT("${aws_iam_role.deploy.arn}"),
  ],
  ["try() of a new resource", "- silent error error error silent", 'try(aws_iam_role.deploy.arn, "x")', role()],
  ["try() of no instance", "- silent error ok error ok", 'try(aws_iam_role.deploy[0].arn, "x")', role("count = 0")],
  ["timestamp()", "- silent error error error silent", "timestamp()", ""],
])("a provider setting from %s", (_, row, value, declarations, state = {}, others = {}) => {
  const main = BASE + assuming(value, 'alias = "target"') + declarations + logGroup("app", 'provider = "aws.target"');
  const files = { "main.tf": main, "terraform.tfstate": stateOf(state, "0.11.14"), ...others };
  const answers = row.split(" ").map((word) => ANSWERS[word]);
  const commands = COMMANDS.flatMap((versions, index) => versions.map((each) => [each, answers[index]]));

  test.each(commands.filter(([, answer]) => answer))("the command of %s is %s", (version, answer) => {
    const flag = version.startsWith("0.11") ? "aws.target" : undefined;
    expect(ofCommand(files, version, { provider: flag })).toBe(answer);
  });
  test.each(PLANS)("a block on %s", (version) => {
    expect(ofBlock(files, version)).toBe(answers[5]);
  });
});

test("another provider may use the resource that is being imported", () => {
  const files = BASE + logGroup("app") + assuming(`${TARGET}.arn`, 'alias = "b"') + role('provider = "aws.b"');
  expectByVersion((version) => ofCommand(files, version), { clear: "0.12.31, 0.13.7, 1.3.9, 1.15.5" });
  expect(ofBlock(files, "1.9.8")).toBe("clear");
});

describe("a child module's provider that uses a variable", () => {
  const address = `module.m.${TARGET}`;
  const files = (body) => ({
    "main.tf": call("m", 'region = "us-west-2"'),
    "m/main.tf": `variable "region" {${body}}\n${provider('region = "${var.region}"')}${logGroup("app")}`,
  });
  test("gets no value before 0.13", () => {
    expectByVersion((version) => ofCommand(files(""), version, { address }), {
      [ANSWERS.error]: "0.11.14",
      [ANSWERS.silent]: "0.12.31",
      clear: "0.13.7, 1.3.9",
    });
    expect(ofBlock(files(""), "1.5.7", { address })).toBe("clear");
  });
  test("gets the default before 0.13.1", () => {
    expectByVersion((version) => ofCommand(files('default = "us-east-1"'), version, { address }), {
      [ANSWERS.silent]: "0.11.14, 0.12.31, 0.13.0",
      clear: "0.13.1, 1.3.9",
    });
  });
});

test.each([
  ["default_tags {\ntags = { a = aws_iam_role.deploy.arn }\n}"],
  [`assume_role {\nrole_arn = "${ARN}"\nsession_name = aws_iam_role.deploy.id\n}`],
])("an unknown setting that does not steer the lookup stops only the command: %s", (setting) => {
  const files =
    BASE + role() + provider('alias = "b"', 'region = "us-east-1"', setting) + logGroup("app", "provider = aws.b");
  expectByVersion((version) => ofCommand(files, version), { clear: "0.12.31", [ANSWERS.error]: "0.13.7, 1.15.5" });
  expect(ofBlock(files, "1.15.5")).toBe("clear");
});

describe("an unrelated provider with an unknown setting", () => {
  const main = BASE + role() + logGroup("app") + assuming("aws_iam_role.deploy.arn", 'alias = "b"');
  const user = (...lines) => logGroup("other", 'provider = "aws.b"', ...lines);
  test.each([
    ["a resource", main + user()],
    ["a resource without instances", main + user("count = 0")],
    ["a data source", main + data('name = "x"', 'provider = "aws.b"')],
  ])("stops the command from 0.13 where %s uses it", (_, files) => {
    expectByVersion((version) => ofCommand(files, version), {
      clear: "0.11.14, 0.12.31",
      [ANSWERS.error]: "0.13.7, 1.3.9, 1.15.5, tofu 1.11.5",
    });
    expect(ofBlock(files, "1.15.5")).toBe("clear");
  });
  test("stops it through a module without instances", () => {
    const files = { "main.tf": main + call("m", "count = 0", "providers = { aws = aws.b }"), "m/main.tf": role() };
    expectByVersion((version) => ofCommand(files, version), { [ANSWERS.error]: "0.13.7, 1.15.5" });
  });
  test("is ignored where nothing uses it", () => {
    expectByVersion((version) => ofCommand(main, version), { clear: "0.11.14, 0.13.7, 1.15.5" });
  });
  test("stops 0.11 where it is the default of a type that has a resource", () => {
    const google = `provider "google" {\nproject = "\${${LOGS}.app.id}"\n}\n`;
    const topic = 'resource "google_pubsub_topic" "a" {\nname = "abc"\n}\n';
    expect(ofCommand(BASE + logGroup("app") + google + topic, "0.11.14")).toBe(ANSWERS.error);
    expect(ofCommand(BASE + logGroup("app") + google, "0.11.14")).toBe("clear");
  });
});
