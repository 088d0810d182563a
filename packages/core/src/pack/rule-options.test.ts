import { expect, test } from "vitest";
import { inspect } from "../inspect.js";
import { memory } from "../source/files.js";
import { definePack } from "./pack.js";
import { defineRule } from "./rule.js";

const rule = defineRule({
  name: "say",
  severity: "info",
  why: "To test.",
  options: { word: "a", times: 1 },
  graph: (_, { word, times }) => ({ message: word.repeat(times) }),
});
const said = (ruleOptions) =>
  inspect(memory({ "main.tf": "" }), { packs: [definePack({ name: "own", rules: [rule] })], ruleOptions }).check()
    .findings[0].message;

test("options lie over the rule's defaults", () => {
  expect([said(undefined), said({ "own/say": { times: 3 } })]).toEqual(["a", "aaa"]);
});

test.each([
  [{ "own/sai": {} }, 'did you mean "own/say"'],
  [{ "own/say": { words: "b" } }, 'no option "words"'],
  [{ "own/say": { times: "3" } }, "must be a number"],
])("%j is refused", (options, message) => {
  expect(() => said(options)).toThrow(message);
});
