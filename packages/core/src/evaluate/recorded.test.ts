import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { sortedEntries } from "../value/inspect.js";
import { BOOL, DYNAMIC, listOf, mapOf, NUMBER, STRING, type Type } from "../value/type.js";
import { isMapping, isSequence, unknownValue, type Value } from "../value/value.js";
import { ExpressionError } from "./expression-error.js";
import { evaluateText, type Setting } from "./test-scope.js";

const read = (path: string): string => readFileSync(new URL(path, import.meta.url), "utf8");
const linesOf = <Line>(path: string): Line[] =>
  read(path)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line) as Line);
const files = JSON.parse(read("../../recorded/expression-files.json")) as Record<string, string>;

/** An engine's answer to `jsonencode(expression)`. `ours` marks where we knowingly answer otherwise. */
interface Recorded {
  expression: string;
  json?: string;
  ours?: "unknown" | "accepted" | "error";
}

function outcomeOf({ expression, json }: Recorded, engine: Setting["engine"]): string {
  try {
    const value = evaluateText(`jsonencode(\n${expression}\n)`, { files, engine });
    if (value.kind !== "string") return "unknown";
    if (json === undefined) return "accepted";
    return value.value === json ? "same" : `wrong: ${value.value}`;
  } catch (error) {
    if (!(error instanceof ExpressionError)) throw error;
    return json === undefined ? "same" : "error";
  }
}

function surprises(path: string, engine?: Setting["engine"]): string[] {
  return linesOf<Recorded>(path).flatMap((line) => {
    const outcome = outcomeOf(line, engine);
    return outcome === (line.ours ?? "same") ? [] : [`${line.expression} is ${outcome}`];
  });
}

describe("recorded expressions", () => {
  it("agree with the conformance set, but for compressed bytes", () => {
    expect(surprises("../../../../test/conformance/expressions.jsonl")).toEqual([
      'base64gzip("hello") is unknown',
      'base64gzip("") is unknown',
    ]);
  });

  it("agree with Terraform on edge cases", () => {
    expect(surprises("../../recorded/expressions-terraform-1.15.5.jsonl")).toEqual([]);
  });

  it("agree with OpenTofu where it differs", () => {
    expect(
      surprises("../../recorded/expressions-opentofu-1.11.jsonl", { product: "opentofu", version: "1.11.5" }),
    ).toEqual([]);
  });
});

/** The unknowns that the recorded plan had, as outputs of new `terraform_data` resources. */
const TYPES: Record<string, Type> = {
  s: STRING,
  n: NUMBER,
  b: BOOL,
  l: listOf(STRING),
  m: mapOf(STRING),
  o: { kind: "object", attributes: new Map([["a", STRING]]) },
  d: DYNAMIC,
};

/** A value as the recording spells it, with `?` for what the engine lacks. */
function spell(value: Value): unknown {
  if (value.kind === "unknown") return value.cause.engine === "lacks" ? "?" : value.cause.engine;
  if (isSequence(value)) return value.items.map(spell);
  if (isMapping(value)) return Object.fromEntries(sortedEntries(value).map(([key, each]) => [key, spell(each)]));
  return "value" in value ? value.value : null;
}

describe("a recorded plan with unknown values", () => {
  const lines = linesOf<{ expression: string; planned: unknown }>("../../recorded/unknowns-terraform-1.15.5.jsonl");
  const names = Object.fromEntries(
    Object.entries(TYPES).map(([name, type]) => [name, unknownValue({ engine: "lacks", because: "it is new" }, type)]),
  );
  const results = (): { expression: string; planned: string; ours: string }[] =>
    lines.map(({ expression, planned }) => ({
      expression,
      planned: JSON.stringify(planned),
      ours: JSON.stringify(spell(evaluateText(expression, { names, files }))),
    }));

  it("is matched, or doubted, wherever the engine knows anything", () => {
    expect(
      results().filter(({ planned, ours }) => planned !== '"?"' && ours !== planned && ours !== '"unsure"'),
    ).toEqual([]);
  });

  it("is proven for nine in ten of the results that the engine lacks", () => {
    const lacking = results().filter(({ planned }) => planned === '"?"');
    expect(lacking.filter(({ ours }) => ours === '"?"').length / lacking.length).toBeGreaterThan(0.9);
  });
});
