import { describe, expect, test } from "vitest";
import { AWS, stateOf } from "../support/hcl.js";
import { call, expectByVersion, LOGS, logGroup, ofBlock, ofCommand, TARGET } from "./judge.js";

const ANSWERS = { ok: "clear", error: "blocked target-unknown-expansion" };
const COMMANDS = ["0.12.31", "0.13.7, 1.2.9", "1.3.9, 1.9.8, 1.13.5, tofu 1.11.5", "1.14.9, 1.15.5"];
const PLANS = "1.5.7, 1.15.5, tofu 1.11.5";
const role = (name, ...lines) =>
  `resource "aws_iam_role" "${name}" {\n${[`name = "${name}"`, ...lines].join("\n")}\n}\n`;
const BOTH = 'for_each = toset(["a", "b"])';
const ROLE = { id: "x", name: "x", arn: "arn:aws:iam::111111111111:role/x" };
const DATA = 'data "aws_availability_zones" "all" {}\n';

// The answers are for the command on 0.12, 0.13 to 1.2, 1.3 to 1.13 and from 1.14, and for a block.
describe.each([
  ["for_each = toset([aws_iam_role.x.arn])", role("x"), "ok ok error error error", "- error error error error"],
  ["count = length(aws_iam_role.x.arn)", role("x"), "ok ok error error error", "- error error error error"],
  ["for_each = toset([aws_iam_role.x.name])", role("x"), "ok ok error error ok", "- error error error ok"],
  ["for_each = aws_iam_role.x", role("x", BOTH), "ok ok error error ok", "- error error error ok"],
  ["count = length(aws_iam_role.x)", role("x", "count = 2"), "ok ok error error ok", "- error error error ok"],
  ["count = length(aws_iam_role.x)", role("x", "count = 0"), "ok ok ok error ok", "- error ok error ok"],
  ["count = length(data.aws_availability_zones.all.names)", DATA, "ok ok ok ok ok", "- error ok ok ok"],
  ["for_each = toset([aws_iam_role.x.arn])", role("x"), "ok ok ok ok ok", "- ok ok ok ok", { "aws_iam_role.x": ROLE }],
  [`for_each = toset([${TARGET}.arn])`, "", "ok ok ok ok ok", "- - ok ok ok"],
])("%s, beside %j", (repetition, declarations, ofResource, ofModule, state = {}) => {
  test.each([
    ["resource", role("y", repetition), ofResource],
    ["module", call("m", repetition), ofModule],
  ])("on a %s", (_, repeated, row) => {
    const main = AWS + logGroup("app") + declarations + repeated;
    const files = { "main.tf": main, "m/main.tf": role("y"), "terraform.tfstate": stateOf(state, "0.12.0") };
    const answers = row.split(" ").map((word) => ANSWERS[word]);
    for (const [index, versions] of COMMANDS.entries()) {
      if (answers[index]) expectByVersion((version) => ofCommand(files, version), { [answers[index]]: versions });
    }
    expectByVersion((version) => ofBlock(files, version), { [answers[4]]: PLANS });
  });
});

test("a count that may be unknown does not hide one that is, for the same cause", () => {
  const doubtful = role("y", 'count = aws_iam_role.x.arn == "" ? 1 : 1');
  const files = AWS + logGroup("app") + role("x") + doubtful + role("z", "count = length(aws_iam_role.x.arn)");
  expect(ofBlock(files, "1.15.5")).toBe(ANSWERS.error);
});

describe("a resource that is partly in state", () => {
  const partly = (main, state = { 'aws_iam_role.x["a"]': ROLE }) => ({
    "main.tf": AWS + role("x", BOTH) + main,
    "terraform.tfstate": stateOf(state, "0.12.0"),
  });
  const APP = logGroup("app");
  const OLD = "0.12.31, 0.13.7, 1.2.9";
  const NEW = "1.3.9, 1.9.8, 1.15.5, tofu 1.11.5";
  const local = (value) => `locals {\nb = ${value}\n}\n`;
  const B = 'aws_iam_role.x["b"].arn';

  test("gives a for_each only the keys in state", () => {
    const files = partly(logGroup("app", "for_each = aws_iam_role.x"));
    const [a, b] = ["a", "b"].map((key) => ({ address: `${LOGS}.app["${key}"]` }));
    expectByVersion((version) => ofCommand(files, version, a), { clear: `${OLD}, ${NEW}` });
    expectByVersion((version) => ofCommand(files, version, b), { clear: OLD, "blocked target-key": NEW });
    expectByVersion((version) => ofBlock(files, version, b), { clear: PLANS });
  });
  test("fails a local that indexes another instance", () => {
    const files = partly(APP + local(B));
    expectByVersion((version) => ofCommand(files, version), { "blocked expression": `${OLD}, ${NEW}` });
    expectByVersion((version) => ofBlock(files, version), { clear: PLANS });
  });
  test("fails such an output from 1.3", () => {
    const files = partly(`${APP}output "b" {\nvalue = ${B}\n}\n`);
    expectByVersion((version) => ofCommand(files, version), { clear: OLD, "blocked expression": NEW });
  });
  test("fails also where the one instance is the object being imported", () => {
    const options = { address: 'aws_iam_role.x["a"]', id: "x" };
    expectByVersion((version) => ofCommand(partly(local(B), {}), version, options), { "blocked expression": NEW });
  });
  test.each([
    ["no instance in state", partly(APP + local(B), {})],
    ["try()", partly(APP + local(`try(${B}, "")`))],
    ["another resource's argument", partly(logGroup("app", `kms_key_id = ${B}`))],
  ])("does not fail with %s", (_, files) => {
    expectByVersion((version) => ofCommand(files, version), { clear: `${OLD}, ${NEW}` });
  });
  test("any failing local stops the command", () => {
    const files = partly(APP + local('file("missing.txt")'));
    expectByVersion((version) => ofCommand(files, version), { "blocked expression": `${OLD}, ${NEW}` });
  });
});
