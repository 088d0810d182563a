import fc from "fast-check";
import { expect, test } from "vitest";
import { parseFile } from "../config/parse-file.js";
import { evaluateText } from "../evaluate/test-scope.js";
import { aligned } from "./alignment.js";
import { editedFiles, plainValue } from "./formatted.fixture.js";
import { writeBlocks, writeInline } from "./write-hcl.js";

const settings = { seed: 1, numRuns: 150 };

test("a value over several lines reads back as it does on one", () => {
  fc.assert(
    fc.property(plainValue, (value) => {
      const text = writeBlocks([{ type: "locals", arguments: { a: value } }]);
      const { start, end } = parseFile("main.tf", text, "config").body.blocks[0].attributes[0].expression;
      const encoded = (expression) => evaluateText(`jsonencode(${expression}\n)`).value;
      expect(encoded(text.slice(start, end))).toBe(encoded(writeInline(value)));
      expect(JSON.parse(encoded(writeInline(value)))).toEqual(value);
    }),
    settings,
  );
});

// tools/fmt/check.ts holds the same files to the real `terraform fmt`.
test("what is written or edited parses, and is aligned", () => {
  fc.assert(
    fc.property(editedFiles, (versions) => {
      for (const text of versions) {
        expect(parseFile("main.tf", text, "config").diagnostics).toEqual([]);
        expect(aligned(text)).toBe(text);
      }
    }),
    settings,
  );
});
