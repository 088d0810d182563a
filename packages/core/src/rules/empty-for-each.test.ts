import { expect, test } from "vitest";
import { inspect } from "../inspect.js";
import { memory } from "../source/files.js";
import { emptyForEach } from "./empty-for-each.js";

const open = (files = {}) => inspect(memory({ "main.tf": emptyForEach.example, ...files }));

test("a block whose for_each is empty gets a note at that expression, and the run stays clear", () => {
  expect(open().check()).toMatchObject({
    verdict: "clear",
    complete: true,
    findings: [
      {
        rule: "core/empty-for-each",
        severity: "info",
        file: "main.tf",
        line: 10,
        message:
          "The import block for terraform_data.app imports nothing, since its for_each is empty with these variables.",
      },
    ],
  });
});

test("a block that imports something gets none", () => {
  expect(open({ "terraform.tfvars": 'ids = { a = "1" }' }).check().findings).toEqual([]);
});

test("nor does one whose for_each is unknown", () => {
  const hcl = emptyForEach.example.replace("default = {}", "");
  expect(open({ "main.tf": hcl }).check().findings).toEqual([]);
});

test.each([
  ['{ a = "1" }', []],
  ["{}", [{ rule: "core/empty-for-each" }]],
])("among environments, it gets the note only if it is empty in all: %s", (ids, findings) => {
  const files = { "env/dev.tfvars": "ids = {}", "env/prod.tfvars": `ids = ${ids}` };
  expect(open(files).check().findings).toMatchObject(findings);
});

test("the import command has no use for the blocks", () => {
  const report = open({ "other.tf": 'resource "terraform_data" "b" {}' }).check({
    address: "terraform_data.b",
    id: "b",
  });
  expect(report.findings).toEqual([]);
});
