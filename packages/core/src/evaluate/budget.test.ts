import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { isInputError } from "../source/input-error.js";
import { literalSpans } from "../syntax/literals.js";
import { parseBody } from "../syntax/parse-body.js";
import { parseJsonBody } from "../syntax/parse-json.js";
import { toJson } from "../value/json.js";
import { attempt } from "./evaluate.js";
import { evaluateText, testScope } from "./test-scope.js";

/** An expression that applies `step` to `x` so many times. */
const iterate = (seed: string, step: string, times: number): string =>
  Array.from({ length: times }).reduce<string>((inner) => `[for x in [${inner}] : ${step}][0]`, seed);

const aliases = Array.from({ length: 60 }, (_, index) => `a${index + 1}: &a${index + 1} [*a${index}, *a${index}]`);
const files = { self: '${templatefile("self", {})}', bomb: ["a0: &a0 [1]", ...aliases].join("\n") };

describe("limits", () => {
  it.each([
    ["a doubling string", iterate('"ab"', '"${x}${x}"', 60)],
    ["a doubling list", iterate("[1]", "concat(x, x)", 60)],
    ["shared structure", `jsonencode(${iterate("1", "{ a = x, b = x }", 60)})`],
    ["a deep value", iterate("1", "[[[[[[1, x]]]]]]", 60)],
    ["a squaring replacement", iterate('"aaaaaaaa"', 'replace(x, "a", x)', 8)],
    ["a product", "setproduct(range(1000), range(1000), range(1000))"],
    ["nested loops", "[for a in range(1000) : [for b in range(1000) : [for c in range(1000) : 1]]]"],
    ["a width", 'format("%999999999s", "a")'],
    ["a precision", 'format("%.999999999f", 1)'],
    ["an indent", 'indent(1000000000, "a")'],
    ["an exponent", "1e999999999"],
    ["YAML aliases", 'yamldecode(file("bomb"))'],
    ["deep JSON", `jsondecode(${iterate('"["', '"${x}${x}"', 15)})`],
    ["deep YAML", `yamldecode(${iterate('"["', '"${x}${x}"', 15)})`],
    ["a recursive template", 'templatefile("self", {})'],
  ])("refuse %s, also within try()", (_, text) => {
    const refusal = { name: "InputError", message: expect.stringMatching(/^test\.tf:1: .*\d/) };
    expect(() => evaluateText(`try(${text}, 0)`, { files })).toThrow(expect.objectContaining(refusal));
  });

  it("do not count the same large conversion or search again for each instance", () => {
    const names = '{ for n in flatten([for i in range(20) : range(i * 1000, i * 1000 + 1000)]) : "k${n}" => n }';
    const body = "[for k, v in m : k if contains(toset(keys(true ? m : {})), k)]";
    expect(toJson(evaluateText(`[for m in [${names}] : length(${body})][0]`))).toBe(20_000);
  });

  it("take a string that merely looks like a huge number for an unknown number", () => {
    expect(evaluateText('tonumber("12e45678")').kind).toBe("unknown");
  });
});

describe("mutated input", () => {
  const lines = readFileSync(new URL("../../recorded/expressions-terraform-1.15.5.jsonl", import.meta.url), "utf8");
  const seeds = lines
    .trim()
    .split("\n")
    .map((line) => (JSON.parse(line) as { expression: string }).expression);
  const insertions = ["", "null", "-", "1e300", "[]", "{}", "...", "[*]", "<<E\n", "\ud83d", ...'"\\$%{}[](),.\n0é'];
  const mutated = fc
    .tuple(fc.constantFrom(...seeds), fc.nat(200), fc.constantFrom(0, 1, 3, 999), fc.constantFrom(...insertions))
    .map(
      ([seed, at, cut, insertion]) =>
        seed.slice(0, at % seed.length) + insertion + seed.slice((at % seed.length) + cut),
    );

  it("gives a value, a diagnostic or a refusal, and nothing else", () => {
    const check = (text: string): void => {
      const native = `a = ${text}\n`;
      const json = `{"a": ${JSON.stringify(`\${${text}}`)}, "b": ${text}}`;
      for (const [source, isJson] of [
        [native, false],
        [json, true],
      ] as const) {
        const offsets = literalSpans(source, isJson).flat();
        expect(offsets).toEqual(offsets.toSorted((a, b) => a - b));
        const file = { path: "test.tf", text: source };
        try {
          const { body } = isJson ? parseJsonBody(file, () => undefined) : parseBody(file);
          for (const { expression } of body.attributes) attempt(expression, testScope());
        } catch (error) {
          if (!isInputError(error)) throw error;
        }
      }
    };
    fc.assert(fc.property(mutated, check), { seed: 1, numRuns: 5000 });
  });
});
