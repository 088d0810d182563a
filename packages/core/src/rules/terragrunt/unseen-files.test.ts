import { expect, test } from "vitest";
import { generateBlock, openUnit } from "../../terragrunt/unit.fixture.js";

test.each([
  [
    "a hook",
    'terraform {\n  before_hook "a" {\n    commands = ["plan"]\n    execute = ["make"]\n  }\n}\n',
    'before_hook "a"',
  ],
  ["unknown blocks in a generated file", generateBlock("a.tf", '${run_cmd("a")}'), "run_cmd()"],
])("%s may declare the target", (_, unit, reason) => {
  const { verdict, unchecked } = openUnit(unit, { "modules/app/main.tf": "" }).check();
  expect(verdict).toBe("clear");
  expect(unchecked.find(({ rule }) => rule === "terragrunt/unseen-files").message).toContain(reason);
});
