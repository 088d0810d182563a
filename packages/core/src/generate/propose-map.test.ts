import { expect, test } from "vitest";
import { AWS, open, stateOf } from "../../../../test/support/hcl.js";
import { folder, run } from "../../../../test/support/run.js";

const VPC = 'resource "aws_vpc" "this" {}\n';
const call = (name) => `module "${name}" {\n  source = "./net"\n}\n`;
const group = (label, name) => `resource "aws_cloudwatch_log_group" "${label}" {\n  name = "${name}"\n}\n`;
const vpcsAt = (...prefixes) =>
  Object.fromEntries(prefixes.map((prefix, index) => [`${prefix}aws_vpc.this`, { id: `vpc-0a1b2c3${index}` }]));
const APP = { id: "app", name: "app" };

test.each([
  ["a renamed module", call("b"), vpcsAt("module.a."), { "module.a": "module.b" }],
  ["a move to the root", VPC, vpcsAt("module.a."), { "module.a": "" }],
  ["a move from the root", call("b"), vpcsAt(""), { "": "module.b" }],
  [
    "a new name for one ID",
    group("b", "app"),
    { "aws_cloudwatch_log_group.a": APP },
    { "aws_cloudwatch_log_group.a": "aws_cloudwatch_log_group.b" },
  ],
  [
    "a prefix that others need",
    call("b") + group("a", "app"),
    { ...vpcsAt(""), "aws_cloudwatch_log_group.a": APP },
    { "aws_vpc.this": "module.b.aws_vpc.this" },
  ],
  ["two new places", call("b") + call("c"), vpcsAt("module.a."), undefined],
  ["two old objects", call("c"), vpcsAt("module.a.", "module.b."), undefined],
  ["another ID", group("a", "other"), { "module.a.aws_cloudwatch_log_group.a": APP }, undefined],
])("%s", (_, main, objects, expected) => {
  const generate = (map) =>
    open({ "main.tf": AWS + main, "net/main.tf": VPC }).generate({ fromState: stateOf(objects), map });
  const { proposedMap, oldSide } = generate();
  expect(proposedMap).toEqual(expected);
  expect(oldSide.staying).not.toEqual([]);
  if (expected) expect(generate(expected).oldSide).toMatchObject({ staying: [], lacking: [] });
});

test("the proposal is a whole command, without the value of a variable", async () => {
  const directory = folder({ "main.tf": `${AWS + VPC}variable "key" {}\n`, "old.json": stateOf(vpcsAt("module.a.")) });
  const { stdout, stderr } = await run(directory, ["generate", "--from-state", "old.json", "--var", "key=PLANTED"]);
  expect(stdout).toBe("");
  expect(stderr).toContain("tfcustoms generate --var key=VALUE --from-state old.json --map module.a=\n");
});
