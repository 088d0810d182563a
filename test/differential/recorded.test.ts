import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { disagreement, predict } from "../../tools/differential/outcome.js";

// Each line is what a real engine did with a scenario, as `tools/differential/run.ts --keep` writes it.
const lines = readFileSync(new URL("recorded.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n");

test.each(lines.map((line) => JSON.parse(line)))("$engine: $title", ({ engine, scenario, outcome }) => {
  expect(disagreement(predict(scenario, engine), outcome)).toBeUndefined();
});
