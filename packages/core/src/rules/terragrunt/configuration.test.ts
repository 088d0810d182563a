import { expect, test } from "vitest";
import { explained, findingsOf, openUnit } from "../../terragrunt/unit.fixture.js";

const INCLUDE = 'include "root" {\n  path = "../../root.hcl"\n}\n';

test.each([
  ["a syntax error", "inputs = {\n", {}],
  ["a missing include", INCLUDE, {}],
  ["an include in an include", INCLUDE, { "root.hcl": INCLUDE }],
  ["a unit that includes itself", 'include {\n  path = "terragrunt.hcl"\n}\n', {}],
  ["a parent's local", `${INCLUDE}inputs = { name = local.a }\n`, { "root.hcl": "locals {\n  a = 1\n}\n" }],
  ["an include that is not exposed", `${INCLUDE}inputs = include.root.locals\n`, { "root.hcl": "" }],
  ["locals in a cycle", "locals {\n  a = local.b\n  b = local.a\n}\n", {}],
  ["a dependency in a local", "locals {\n  a = dependency.a.outputs.a\n}\n", {}],
  ["a function of the engine's alone", "inputs = { name = issensitive(1) }\n", {}],
  ["remote_state without a backend block", 'remote_state {\n  backend = "s3"\n}\n', {}],
  [
    "a missing variables file",
    'terraform {\n  extra_arguments "a" {\n    commands = ["plan"]\n    required_var_files = ["a.tfvars"]\n  }\n}\n',
    {},
  ],
])("%s stops Terragrunt", (_, unit, files) => {
  expect(findingsOf(openUnit(unit, files).check())).toEqual(["error terragrunt/configuration"]);
});

test("an unset variable of the environment stops the command, and may be set for a plan", () => {
  const inspection = openUnit('inputs = { name = get_env("NAME") }\n');
  expect(findingsOf(inspection.check({ address: "terraform_data.app", id: "a" }))).toEqual([
    "error terragrunt/configuration",
  ]);
  expect(findingsOf(inspection.check())).toEqual([]);
  expect(inspection.check().unchecked.map(({ rule }) => rule)).toContain("terragrunt/configuration");
});

test("with nothing to import, a fault is only unchecked", () => {
  const report = openUnit(INCLUDE, { "live/app/imports.tf": "" }).check();
  expect(report).toMatchObject({ verdict: "clear", unchecked: [{ rule: "terragrunt/configuration" }] });
});

test.each([
  'Error: Error in function call\nCall to function "get_env" failed: EnvVarNotFoundError: Required environment variable A - not found.',
  'Error: Unsupported block type\n14:50:07.584 ERROR    on /a/terragrunt.hcl line 9, in import:\n14:50:07.584 ERROR     9: import {\n14:50:07.584 ERROR  Blocks of type "import" are not expected here.',
  'Error: Unknown variable\n14:50:07.392 ERROR    on /a/terragrunt.hcl line 15, in generate "imports":\n14:50:07.392 ERROR    15:       id = "${var.name}"\n14:50:07.392 ERROR  There is no variable named "var".',
])("explains %s", (log) => {
  expect(explained(log)).toEqual(["terragrunt/configuration"]);
});
