import { expect, test } from "vitest";
import { findingsOf, MODULE, openUnit } from "../../terragrunt/unit.fixture.js";

test.each([
  ["../../modules/app", ["error terragrunt/module-not-copied"]],
  ["../../modules//app", []],
])("a sibling module under the source %s", (source, findings) => {
  const files = {
    "live/app/terragrunt.hcl": `terraform {\n  source = "${source}"\n}\n`,
    "modules/app/main.tf": `${MODULE}module "a" {\n  source = "../a"\n}\n`,
    "modules/a/main.tf": "",
  };
  expect(findingsOf(openUnit("", files).check())).toEqual(findings);
});

test.each([
  ["1.0.6", ["error terragrunt/module-not-copied"]],
  ["0.67.16", []],
  ["", []],
])("no source, with the pin %s", (version, findings) => {
  const files = {
    ".terragrunt-version": version,
    "live/app/terragrunt.hcl": "",
    "live/app/main.tf": `${MODULE}module "a" {\n  source = "../../modules/a"\n}\n`,
    "modules/a/main.tf": "",
  };
  expect(findingsOf(openUnit("", files).check())).toEqual(findings);
});
