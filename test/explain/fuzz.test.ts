import { formatExplanation, isInputError } from "@tfcustoms/core";
import { disk } from "@tfcustoms/core/node";
import fc from "fast-check";
import { expect, test } from "vitest";
import { explain, FIXTURES } from "./fixtures.js";
import { LINE_SHAPES, TEXT_SHAPES } from "./shapes.js";

const SPLINTERS = [
  "\n",
  "\r",
  "│ ",
  "╵",
  "Error: ",
  "panic: ",
  "\x1b[",
  '"',
  "\\",
  "[",
  "]",
  '{"@level":',
  "* ",
  "# ",
  "\0",
  "\uD800",
  "$ terraform import ",
  "module.",
];

const edit = fc.tuple(
  fc.nat(),
  fc.nat(40),
  fc.oneof(fc.constantFrom("", ...SPLINTERS), fc.string({ unit: "binary", maxLength: 4 })),
);

test("no mutation of a real log throws, or gives what is not plain data", () => {
  const shapes = Object.values({ ...LINE_SHAPES, ...TEXT_SHAPES });
  const runs = fc.tuple(
    fc.constantFrom(...FIXTURES),
    fc.array(edit, { maxLength: 8 }),
    fc.constantFrom(...shapes),
    fc.boolean(),
  );
  fc.assert(
    fc.property(runs, ([{ log, directory }, edits, shape, isBeside]) => {
      const mutated = edits.reduce((text, [at, length, inserted]) => {
        const start = at % (text.length + 1);
        return text.slice(0, start) + inserted + (length === 40 ? "" : text.slice(start + length));
      }, log);
      try {
        const explanation = explain(shape(mutated), isBeside ? disk(directory) : undefined);
        expect(explanation.failures).toEqual([]);
        expect(JSON.parse(JSON.stringify(explanation))).toStrictEqual(explanation);
        expect(formatExplanation(explanation)).not.toContain("\x1b");
      } catch (error) {
        if (!isInputError(error)) throw error;
      }
    }),
    { seed: 6, numRuns: 1000 },
  );
});

test("a huge line or a huge error gives a short explanation", () => {
  for (const log of [`Error: ${"word ".repeat(400_000)}`, `Error: boom\n${"more words\n".repeat(200_000)}`]) {
    const explanation = explain(log);
    expect(explanation.unrecognised).toHaveLength(1);
    expect(JSON.stringify(explanation).length).toBeLessThan(1000);
  }
});
