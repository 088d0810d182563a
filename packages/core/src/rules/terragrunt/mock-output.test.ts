import { expect, test } from "vitest";
import { findingsOf, openUnit } from "../../terragrunt/unit.fixture.js";

const check = (id) =>
  openUnit(
    `dependency "a" {\n  config_path = "../a"\n  mock_outputs = { old = "mock", new = "mock" }\n  mock_outputs_merge_strategy_with_state = "shallow"\n}\ninputs = { name = ${id}, other = dependency.a.outputs.new }\n`,
    {
      "live/a/terragrunt.hcl": "",
      "live/a/terraform.tfstate": '{ "version": 4, "outputs": { "old": { "value": "real" } } }',
    },
  ).check();

test("a mock that fills a gap in the state is found in the ID, beside another unknown too", () => {
  expect(findingsOf(check("dependency.a.outputs.new"))).toEqual(["warning terragrunt/mock-output"]);
  expect(findingsOf(check('"${get_aws_account_id()}/${upper(dependency.a.outputs.new)}"'))).toEqual([
    "warning terragrunt/mock-output",
  ]);
});

test("a mock that reaches no ID does no harm", () => {
  expect(check("dependency.a.outputs.old")).toMatchObject({ findings: [], imports: [{ id: "real" }] });
});
