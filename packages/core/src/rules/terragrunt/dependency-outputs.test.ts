import { expect, test } from "vitest";
import { explained, findingsOf, openUnit } from "../../terragrunt/unit.fixture.js";

const check = (body) =>
  findingsOf(
    openUnit(`dependency "a" {\n  config_path = "../a"\n  ${body}\n}\ninputs = { name = "a" }\n`, {
      "live/a/terragrunt.hcl": "",
    }).check({ address: "terraform_data.app", id: "a" }),
  );

test("a dependency without outputs stops the command, though none is used", () => {
  expect(check("")).toEqual(["error terragrunt/dependency-outputs"]);
});

test.each([
  "skip_outputs = true",
  "enabled = false",
  "mock_outputs = { a = 1 }\n  mock_outputs_allowed_terraform_commands = []",
])("%s lets it go on", (body) => {
  expect(check(body)).toEqual([]);
});

test("explains Terragrunt's words", () => {
  const log =
    'error occurred:\n\n* resolving dependency "a" outputs: /a/terragrunt.hcl is a dependency of /b/terragrunt.hcl but detected no outputs. Either the target module has not been applied yet, or the module has no outputs.';
  expect(explained(log)).toEqual(["terragrunt/dependency-outputs"]);
});
