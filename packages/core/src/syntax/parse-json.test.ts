import { expect, it } from "vitest";
import { parseJsonBody, parseJsonValues } from "./parse-json.js";

const LABELS: Record<string, number> = { resource: 2, variable: 1, import: 0, "resource.lifecycle": 0 };
const parse = (text: string) =>
  parseJsonBody({ path: "main.tf.json", text }, (parents, name) => LABELS[[...parents, name].join(".")]);

it("reads labels, repeated blocks, nested blocks and comments", () => {
  const { body, diagnostics } = parse(
    JSON.stringify({
      "//": "note",
      resource: [{ a: { b: { "//": 1, n: -1.5, lifecycle: {} }, c: null } }],
      import: [{ to: "a.b" }, { to: "a.c" }],
    }),
  );
  expect(diagnostics).toEqual([]);
  expect(body.blocks).toMatchObject([
    { labels: ["a", "b"], attributes: [{ name: "n", expression: { text: "-1.5" } }], blocks: [{ type: "lifecycle" }] },
    { type: "import", attributes: [{ expression: { value: "a.b" } }] },
    { type: "import" },
  ]);
});

it("reads strings as templates, with spans in the file", () => {
  const text = '{"a": "x-${var.b}", "c": "${"}';
  const [first, second] = parse(text).body.attributes;
  const start = text.indexOf("var");
  expect(first?.expression).toMatchObject({ kind: "template", parts: [{ value: "x-" }, { start, end: start + 5 }] });
  expect(second?.expression.kind).toBe("malformed");
});

it("leaves the strings of variables and their defaults as they are", () => {
  const literal = { attributes: [{ expression: { kind: "literal", value: "${a}" } }] };
  expect(parse('{"variable": {"v": {"default": "${a}"}}}').body.blocks).toMatchObject([literal]);
  expect(parseJsonValues({ path: "a.tfvars.json", text: '{"v": "${a}"}' }).body).toMatchObject(literal);
});

it.each(["", "\ufeff{}", "1", '{"a": 1,}', '{"a": 1, "a": 2}', '{"a": "\n"}', '{"resource": 1}', "{} {}"])(
  "gives one diagnostic for %j",
  (text) => expect(parse(text).diagnostics).toHaveLength(1),
);
