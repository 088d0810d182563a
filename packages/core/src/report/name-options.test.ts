import { expect, test } from "vitest";
import { inspect } from "../inspect.js";
import { memory } from "../source/files.js";
import { namingOptions } from "./name-options.js";

test.each([
  ["Pass the plan with --plan FILE.", "Pass the plan with the option plan."],
  ["Pass --given aws.region=REGION.", "Pass the option given for aws.region."],
  [
    "Run `terraform state pull | tfcustoms check --state -`.",
    "Run `terraform state pull | tfcustoms check --state -`.",
  ],
  ['The ID "a --plan b" is wrong.', 'The ID "a --plan b" is wrong.'],
  ['The ID "a--plan" has --other parts.', 'The ID "a--plan" has --other parts.'],
])("%s", (fix, wanted) => {
  expect(namingOptions(() => ({ findings: [{ fix, id: fix }] }))).toEqual({ findings: [{ fix: wanted, id: fix }] });
});

test("an error names options, and carries its place", () => {
  expect(() => inspect(memory({ "a.txt": "" })).check()).toThrow("the option directory");
  const tooMany =
    'resource "terraform_data" "a" {\n  count = 9999999\n}\nimport {\n  to = terraform_data.a[0]\n  id = "a"\n}\n';
  expect(() => inspect(memory({ "main.tf": tooMany })).check()).toThrow(
    expect.objectContaining({ location: expect.objectContaining({ file: "main.tf", line: 2, column: 11 }) }),
  );
});
