import { expect, test } from "vitest";
import { inspect } from "../inspect.js";
import { memory } from "../source/files.js";

const RESOURCES = `
resource "terraform_data" "one" {}
resource "terraform_data" "counted" { count = 2 }
resource "terraform_data" "keyed" { for_each = toset(["a", "b"]) }
locals { plain = [{ id = "x" }] }
`;

const ROOT = `
module "child" { source = "./child" }
resource "terraform_data" "imported" {}
import {
  to = terraform_data.imported
  id = "x"
}`;

const PLACES = {
  "an output": (expression) => `output "probe" { value = ${expression} }`,
  "an argument": (expression) => `resource "terraform_data" "probe" { input = ${expression} }`,
};

function rulesFor(block) {
  const files = memory({ "main.tf": ROOT, "child/main.tf": RESOURCES + block });
  return inspect(files)
    .check()
    .findings.map(({ rule }) => rule);
}

for (const [place, write] of Object.entries(PLACES)) {
  test.each([
    "terraform_data.one.id",
    "terraform_data.counted[1].id",
    "terraform_data.counted[*].id",
    "values(terraform_data.keyed)[*].id",
    '[terraform_data.one.id, "x"]',
  ])(`%s passes in ${place}`, (expression) => {
    expect(rulesFor(write(expression))).toEqual([]);
  });

  test.each([
    "terraform_data.gone.id",
    "terraform_data.counted.id",
    "terraform_data.counted[2].id",
    'terraform_data.keyed["c"].id',
    "terraform_data.keyed.id",
    "terraform_data.keyed[*].id",
    "values(terraform_data.counted)[*].id",
    "concat(terraform_data.counted, local.plain)[*].output",
    "[terraform_data.one.id, local.plain[0].name]",
  ])(`%s still fails in ${place}`, (expression) => {
    expect(rulesFor(write(expression))).toEqual(["core/expression"]);
  });
}
