import { expect, test } from "vitest";
import { explained, findingsOf, openUnit } from "../../terragrunt/unit.fixture.js";

const check = (version, command) =>
  findingsOf(
    openUnit('inputs = { name = "a" }\n', { ".terragrunt-version": version }).check({
      address: "terraform_data.app",
      id: "a",
      ...command,
    }),
  );

test("from 1.0 an ID that starts with a dash is taken for a flag", () => {
  expect(check("1.0.6", { id: "-a" })).toEqual(["error terragrunt/command-line"]);
  expect(check("0.67.16", { id: "-a" })).toEqual([]);
});

test("from 1.0 flags may follow the ID", () => {
  expect(check("1.0.6", { misplacedFlags: ["-lock"] })).toEqual([]);
  expect(check("0.67.16", { misplacedFlags: ["-lock"] })).toEqual(["error core/command-line"]);
});

test("explains the refusal of run --all", () => {
  expect(
    explained(
      "import with run --all is disabled: terraform import should only be run against a single state representation",
    ),
  ).toEqual(["terragrunt/command-line"]);
});
