import { describe, expect, test } from "vitest";
import { AWS, lockFile } from "../support/hcl.js";
import { call, expectByVersion, importing, logGroup, ofBlock, ofCommand, ofPlan, provider, TARGET } from "./judge.js";

const APP = AWS + logGroup("app");
const KEYED = AWS + logGroup("app", 'for_each = toset(["app"])');
const TO = `to = ${TARGET}`;
const ID = 'id = "app"';
const variable = (...lines) => `variable "v" {\n${['default = "app"', ...lines].join("\n")}\n}\n`;
const NEW = 'resource "terraform_data" "new" {}\n';
const FEATURE = "blocked unsupported-feature";
const MALFORMED = "blocked import-block";
const NO_ID = "blocked id-unknown";
const TERRAFORM = "1.7.5, 1.9.8, 1.15.5";
const TOFU = "tofu 1.7.10, tofu 1.11.5";
const ALL = `${TERRAFORM}, ${TOFU}`;
const eachKey = (forEach) => importing(`for_each = ${forEach}`, `to = ${TARGET}[each.value]`, "id = each.value");

test.each([
  ["a block", APP + importing(TO, ID), { [FEATURE]: "1.3.9, 1.4.7", clear: "1.5.7, tofu 1.6.3" }],
  ["an id from a variable", APP + variable() + importing(TO, "id = var.v"), { [FEATURE]: "1.5.7", clear: "1.6.6" }],
  ["an id from a call", APP + importing(TO, 'id = lower("APP")'), { [FEATURE]: "1.5.7", clear: "1.6.6, tofu 1.6.3" }],
  ["for_each over a set", KEYED + eachKey('toset(["app"])'), { [FEATURE]: "1.6.6, tofu 1.6.3", clear: ALL }],
  ["for_each over a map", KEYED + eachKey('{ a = "app" }'), { clear: ALL }],
  ["for_each over a tuple", KEYED + eachKey('["app"]'), { clear: ALL }],
  ["for_each over a list", KEYED + eachKey('tolist(["app"])'), { clear: TERRAFORM, "blocked expression": TOFU }],
  ["an empty for_each", KEYED + eachKey("[]"), { clear: ALL }],
  ["an empty for_each without its resource", AWS + eachKey("[]"), { "blocked target-missing": ALL }],
  ["a null for_each", KEYED + eachKey("null"), { clear: TERRAFORM, "blocked expression": TOFU }],
  [
    "a sensitive for_each",
    APP + importing('for_each = sensitive(["app"])', TO, "id = each.value"),
    { clear: TERRAFORM, "blocked expression": TOFU },
  ],
  [
    "for_each over the target",
    KEYED + importing(`for_each = ${TARGET}`, `to = ${TARGET}[each.key]`, ID),
    { [MALFORMED]: ALL },
  ],
  [
    "a variable as a key",
    KEYED + variable() + importing(`to = ${TARGET}[var.v]`, ID),
    { [MALFORMED]: `1.5.7, ${TERRAFORM}`, clear: TOFU },
  ],
  ["an unknown id", APP + NEW + importing(TO, "id = terraform_data.new.id"), { [NO_ID]: ALL }],
  ["a null id", APP + importing(TO, "id = null"), { [NO_ID]: ALL }],
  ["an id from the target", APP + importing(TO, `id = ${TARGET}.name`), { [NO_ID]: ALL }],
  ["an empty id", APP + importing(TO, 'id = ""'), { [NO_ID]: `1.5.7, ${ALL}` }],
  [
    "a sensitive id",
    APP + variable("sensitive = true") + importing(TO, "id = var.v"),
    { clear: TERRAFORM, [NO_ID]: TOFU },
  ],
  [
    "an ephemeral id",
    APP + variable("ephemeral = true") + importing(TO, "id = var.v"),
    { clear: "1.15.5", [NO_ID]: "tofu 1.11.5" },
  ],
  ["nonsensitive()", APP + variable("sensitive = true") + importing(TO, "id = nonsensitive(var.v)"), { clear: ALL }],
  ["a number as id", NEW + importing("to = terraform_data.new", "id = 7"), { clear: `1.5.7, ${ALL}` }],
  ["a list as id", APP + importing(TO, 'id = ["app"]'), { [MALFORMED]: `1.5.7, ${ALL}` }],
  [
    "a block in a child module",
    { "main.tf": AWS + call("m"), "m/main.tf": logGroup("app") + importing(TO, ID) },
    { [MALFORMED]: `1.5.7, 1.14.9, 1.15.9, tofu 1.12.0, ${ALL}`, clear: "1.16.0" },
  ],
])("%s", (_, files, answers) => {
  expectByVersion((version) => ofPlan(files, version), answers);
});

describe("an identity", () => {
  const by = (identity, more = "", type = "aws_iam_role") => ({
    "main.tf": `${AWS}${more}resource "${type}" "app" {}\n${importing(`to = ${type}.app`, `identity = ${identity}`)}`,
    ".terraform.lock.hcl": lockFile("hashicorp/aws", "6.46.0"),
  });
  test("needs 1.12", () => {
    expectByVersion((version) => ofPlan(by('{ name = "app" }'), version), {
      [FEATURE]: "1.11.2, tofu 1.11.5",
      clear: "1.12.2, 1.15.5, tofu 1.12.0",
    });
  });
  test.each([
    ["beside an id", by(`{ name = "app" }\n${ID}`), MALFORMED],
    ["without a required key", by('{ role = "app" }'), "blocked identity"],
    ["that is no object", by('"app"'), "blocked identity"],
    ["with an extra key", by('{ name = "app", colour = "red" }'), "clear"],
    ["that is unknown", by("{ name = terraform_data.new.id }", NEW), "blocked identity"],
    ["that is sensitive", by("{ name = var.v }", variable("sensitive = true")), "blocked identity"],
    ["of a type that has none", by('{ id = "app" }', "", "terraform_data"), "blocked identity"],
  ])("%s", (_, files, answer) => {
    expect(ofPlan(files, "1.15.5")).toBe(answer);
  });
});

test.each([
  ["a resource of the root", AWS + importing(TO, ID), "clear"],
  ["an alias", provider('alias = "b"', 'region = "us-west-2"') + importing(TO, ID, "provider = aws.b"), "clear"],
  ["an alias that does not exist", AWS + importing(TO, ID, "provider = aws.b"), "blocked provider-missing"],
  ["a key", AWS + importing(`${TO}["a"]`, ID), "blocked target-missing"],
  ["for_each", AWS + importing("for_each = [1]", TO, ID), MALFORMED],
  [
    "a module",
    { "main.tf": AWS + call("m") + importing(`to = module.m.${TARGET}`, ID), "m/main.tf": "" },
    "blocked target-missing",
  ],
  ["a file that exists", { "main.tf": AWS + importing(TO, ID), "out.tf": "" }, "blocked command-line"],
])("-generate-config-out with %s", (_, files, answer) => {
  expect(ofPlan(files, "1.9.8", { plan: { generateConfigOut: "out.tf" } })).toBe(answer);
});

describe("a root variable", () => {
  const UNSET = 'variable "v" {}\n';
  test("without a value stops everything from 0.12", () => {
    expectByVersion((version) => ofCommand(APP + UNSET, version), {
      clear: "0.11.14",
      "blocked variable-missing": `0.12.31, 0.13.7, ${ALL}`,
    });
    expect(ofBlock(APP + UNSET, "1.9.8", { input: false })).toBe("blocked variable-missing");
  });
  test("without a value stops 0.11 where a provider uses it", () => {
    const files = provider('region = "${var.v}"') + UNSET + logGroup("app");
    expect(ofCommand(files, "0.11.14")).toBe("blocked variable-missing");
  });
  test("is validated by the command", () => {
    const files = APP + variable('validation {\ncondition = var.v == "b"\nerror_message = "No."\n}');
    expectByVersion((version) => ofCommand(files, version), { "blocked expression": `0.13.7, ${ALL}` });
  });
});
