import { expect, test } from "vitest";
import { findingsOf, openUnit } from "../../terragrunt/unit.fixture.js";

const unit = (commands) =>
  `terraform {\n  extra_arguments "a" {\n    commands = ${commands}\n    arguments = ["-var", "name=a"]\n  }\n}\n`;
const COMMAND = { address: "terraform_data.app", id: "a" };

test("the command lacks what only a plan gets", () => {
  expect(findingsOf(openUnit(unit('["plan"]')).check(COMMAND))).toEqual(["error terragrunt/extra-arguments"]);
  expect(findingsOf(openUnit(unit("get_terraform_commands_that_need_vars()")).check(COMMAND))).toEqual([]);
});

test("a plan lacks what only the command gets", () => {
  expect(findingsOf(openUnit(unit('["import"]')).check())).toContain("error terragrunt/extra-arguments");
});

test("a variable that has another value gives a note", () => {
  expect(findingsOf(openUnit(`${unit('["plan"]')}inputs = { name = "b" }\n`).check(COMMAND))).toEqual([
    "info terragrunt/extra-arguments",
  ]);
});
