import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { locate, type Span } from "../source/span.js";
import { parseBody } from "./parse-body.js";
import { parseExpression, unquote } from "./parse-expression.js";
import { callsIn, referencesIn } from "./references.js";
import type { Expression } from "./tree.js";

const parse = (text: string) => parseBody({ path: "main.tf", text });
const textAt = ({ file, start, end }: Span): string => file.text.slice(start, end);

function expression(text: string): Expression {
  const parsed = parseExpression({ path: "main.tf", text }).expression;
  if (!parsed) throw new Error(`${text} does not parse.`);
  return parsed;
}

describe("parseBody", () => {
  it("accepts what Terraform accepts, and gives one diagnostic for the rest", () => {
    const lines = readFileSync(new URL("../../recorded/syntax-terraform-1.15.5.jsonl", import.meta.url), "utf8");
    const cases = lines
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line) as { text: string; valid: boolean });
    expect(cases.filter(({ text, valid }) => parse(text).diagnostics.length !== (valid ? 0 : 1))).toEqual([]);
  });

  it("gives blocks their header as span, and arguments their whole text", () => {
    const [block] = parse('resource "a" b {\n  x = f(1)[0] # note\n  inner {}\n}\n').body.blocks;
    expect(block).toMatchObject({ type: "resource", labels: ["a", "b"], blocks: [{ type: "inner" }] });
    expect([block, ...block.attributes].map(textAt)).toEqual(['resource "a" b', "x = f(1)[0]"]);
  });

  it("goes on at the next top-level block after each fault", () => {
    const { body, diagnostics } = parse(
      'a {\n  x = 1 2\nnested {\n}\n}\nb {\n  y = "open\n}\nc {\n  z = 1\n  z = 2\n}\n',
    );
    expect(diagnostics.map(({ at }) => locate(at).line)).toEqual([2, 7, 11]);
    expect(body.blocks.at(-1)).toMatchObject({ type: "c", attributes: [{ name: "z" }] });
  });

  it("finds a duplicate among many arguments", () => {
    const text = Array.from({ length: 50 }, (_, index) => `a${index % 49} = 1\n`).join("");
    expect(parse(text).diagnostics).toMatchObject([{ message: 'The argument "a0" is already set at main.tf:1.' }]);
  });

  it.each(["[", "(", "{a=", "f(", "-", '"${', "a[", "1?1:"])("refuses 100,000 nested %s", (opener) => {
    expect(() => parse(`a = ${opener.repeat(100_000)}`)).toThrow(/^main\.tf:1: .* nested more than 256 deep/);
  });

  it("refuses blocks, splats and directives that are nested too deep", () => {
    for (const text of ["a {\n".repeat(1000), `a = b${"[*]".repeat(1000)}`, `a = "${"%{if a}".repeat(1000)}"`]) {
      expect(() => parse(text)).toThrow("nested more than");
    }
  });
});

describe("unquote", () => {
  it.each(['"aws.west"', '"${aws.west}"', "aws.west"])("finds the reference in %s", (text) => {
    const reference = unquote(expression(text));
    expect(reference).toMatchObject({ kind: "reference", root: "aws", steps: [{ name: "west" }] });
    expect(textAt(reference)).toBe("aws.west");
  });

  it("keeps spans within a string that has escapes", () => {
    const text = '"a.b[\\"c\\"]"';
    expect(unquote(expression(text))).toMatchObject({
      start: 0,
      end: text.length,
      steps: [{}, { key: { value: "c" } }],
    });
  });

  it("leaves a string that spells no expression", () => {
    expect(unquote(expression('"a b"'))).toMatchObject({ kind: "literal", value: "a b" });
  });
});

it("lists free references and calls", () => {
  const parsed = expression('{ for k, v in f(v) : k => "%{ for w in v }${w}${x.y[z]}%{ endfor }" if !g(a[*].b[k]) }');
  expect(referencesIn(parsed).map(textAt)).toEqual(["v", "x.y[z]", "z", "a[*].b[k]"]);
  expect(callsIn(parsed).map(({ name }) => name)).toEqual(["f", "g"]);
});
