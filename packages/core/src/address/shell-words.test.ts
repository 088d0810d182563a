import { expect, test } from "vitest";
import { shellWords } from "./shell-words.js";

test("quotes and backslashes join and escape", () => {
  expect(shellWords(String.raw`-var 'a=b c' x\ y "q\"r" > out`)).toEqual(["-var", "a=b c", "x y", 'q"r', ">", "out"]);
});

test("a pasted command keeps the backslashes of a path, and ends at a pipe", () => {
  const line = String.raw`-var-file=envs\prod.tfvars a.b[\"k\"] id | tee log`;
  expect(shellWords(line, { isPasted: true })).toEqual([String.raw`-var-file=envs\prod.tfvars`, 'a.b["k"]', "id"]);
});
