import { expect, test } from "vitest";
import { findingsOf, IMPORT, openUnit, SOURCE } from "../../terragrunt/unit.fixture.js";

const FIXED = IMPORT.replace("var.name", '"prod"');
const OTHER = { "live/other/terragrunt.hcl": SOURCE };
const inModule = (block) => ({ "live/app/imports.tf": "", "modules/app/more.tf": block });

test("a fixed ID in a module of two units", () => {
  expect(findingsOf(openUnit("", { ...OTHER, ...inModule(FIXED) }).check())).toEqual(["info terragrunt/shared-import"]);
});

test.each([
  ["one unit", inModule(FIXED)],
  ["an ID from an input", { ...OTHER, ...inModule(IMPORT) }],
  ["a block in the unit", { ...OTHER, "live/app/imports.tf": FIXED }],
])("%s is clear", (_, files) => {
  expect(findingsOf(openUnit("", files).check())).toEqual([]);
});
