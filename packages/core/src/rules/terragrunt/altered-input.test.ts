import { expect, test } from "vitest";
import { findingsOf, IMPORT, openUnit } from "../../terragrunt/unit.fixture.js";

const UNIT = 'inputs = { name = "a" }\n';
const TFVARS = { "live/app/terraform.tfvars": 'name = "b"\n' };

test("an overridden input is named beside a fault, and only then", () => {
  const failing = { ...TFVARS, "live/app/imports.tf": IMPORT.replace("var.name", '{ a = "x" }[var.name]') };
  expect(findingsOf(openUnit(UNIT, failing).check())).toEqual([
    "error core/expression",
    "info terragrunt/altered-input",
  ]);
  expect(findingsOf(openUnit(UNIT, TFVARS).check())).toEqual([]);
});
