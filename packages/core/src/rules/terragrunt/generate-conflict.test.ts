import { expect, test } from "vitest";
import { explained, findingsOf, generateBlock, IMPORT, openUnit } from "../../terragrunt/unit.fixture.js";

const CONFLICT = ["error terragrunt/generate-conflict"];

test.each([
  ["error", CONFLICT],
  ["overwrite_terragrunt", CONFLICT],
  ["overwrite", []],
  ["skip", []],
])("if_exists = %s over a written file", (policy, findings) => {
  expect(findingsOf(openUnit(generateBlock("imports.tf", IMPORT, policy)).check())).toEqual(findings);
});

test.each([
  ["shallow", CONFLICT],
  ["deep", []],
])("one label in parent and unit, under a %s merge", (strategy, findings) => {
  const block = generateBlock("a.tf", "");
  const unit = `include "root" {\n  path = "../../root.hcl"\n  merge_strategy = "${strategy}"\n}\n${block}`;
  expect(findingsOf(openUnit(unit, { "root.hcl": block }).check())).toEqual(findings);
});

test("explains Terragrunt's words", () => {
  expect(explained("Can not generate terraform file: /a/imports.tf already exists")).toEqual([
    "terragrunt/generate-conflict",
  ]);
});
