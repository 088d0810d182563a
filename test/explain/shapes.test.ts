import fs from "node:fs";
import path from "node:path";
import type { Explanation } from "@tfcustoms/core";
import { expect, test } from "vitest";
import { CONFORMANCE, explain, FIXTURES } from "./fixtures.js";
import { LINE_SHAPES, TEXT_SHAPES } from "./shapes.js";

const CASES = path.join(CONFORMANCE, "cases/explain");
const recorded = fs
  .readdirSync(CASES)
  .map((name) => ({ name, log: fs.readFileSync(path.join(CASES, name, "log.txt"), "utf8") }));
const logs = [
  ...FIXTURES.map(({ scenario, engine, log }) => ({ name: `${scenario} ${engine}`, log })),
  // Those that have no wrapper yet.
  ...recorded.filter(({ log }) => !/^(?:\d|\[\d|>)/.test(log)),
];

const gist = ({ failed, findings: [first], unrecognised }: Explanation): string =>
  `${String(failed)} ${first?.rule ?? "-"} ${first?.address ?? "-"} ${unrecognised.length}`;
const wanted = new Map(logs.map(({ name, log }) => [name, gist(explain(log))]));

function differences(shape: (log: string) => string | Uint8Array, among: typeof logs): string[] {
  return among.flatMap(({ name, log }) => {
    const got = gist(explain(shape(log)));
    return got === wanted.get(name) ? [] : `${name}: ${got}, not ${wanted.get(name) ?? ""}`;
  });
}

test.each(Object.entries(LINE_SHAPES))("the explanation is the same with %s", (_name, shape) => {
  expect(differences(shape, logs)).toEqual([]);
});

test.each(Object.entries(TEXT_SHAPES))("the explanation is the same when the log is %s", (_name, shape) => {
  expect(
    differences(
      shape,
      logs.filter(({ log }) => !/"@level"|\[DEBUG\]/.test(log)),
    ),
  ).toEqual([]);
});
