import fc from "fast-check";
import { expect, it } from "vitest";
import { parseExpression } from "./parse-expression.js";
import { isIdentifier, quote } from "./quote.js";

it("writes any text as one line that reads back as that text", () => {
  const unit = fc.oneof(fc.constantFrom(...'$%{}\\"\n\u001b'), fc.string({ unit: "binary", maxLength: 1 }));
  fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      expect(quote(text)).not.toMatch(/\p{C}/u);
      const { expression } = parseExpression({ path: "", text: quote(text) });
      expect(expression).toMatchObject({ kind: "literal", value: text.normalize() });
    }),
    { seed: 1, numRuns: 2000, examples: [["$${a}"], ["%%%{"]] },
  );
});

it("tells identifiers", () => {
  expect(["a-1", "_", "größe", "", "1a", "-a", "a.b"].filter(isIdentifier)).toEqual(["a-1", "_", "größe"]);
});
