import { readFileSync } from "node:fs";
import { checkIdLaws } from "@tfcustoms/core/testing";
import { describe, expect, test } from "vitest";
import { declareType } from "./declare-type.js";
import { typeNames } from "./table/rows.js";
import { RELEASES } from "./table/types.generated.js";

const readLines = (path: string) =>
  readFileSync(new URL(path, import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

const answersOf = (release: string): [type: string, accepted: string[], refused: string[]][] =>
  readLines(`../recorded/${release}.jsonl`);

function refuses(type: string, version: string, id: string): boolean {
  const grammar = declareType(type, version)?.id;
  return grammar?.parse(id) === undefined || grammar.validate?.(id)?.severity === "error";
}

describe.each(RELEASES)("the recorded answers of %s", (release) => {
  test("no ID that the provider accepted fails to parse", () => {
    const wrong = answersOf(release).flatMap(([type, accepted]) =>
      accepted.filter((id) => !declareType(type, release)?.id?.parse(id)).map((id) => `${type} ${id}`),
    );
    expect(wrong).toEqual([]);
  });

  test("no documented ID that it accepted meets an objection", () => {
    const wrong = answersOf(release).filter(([type, [documented]]) => documented && refuses(type, release, documented));
    expect(wrong.map(([type, [documented]]) => `${type} ${documented}`)).toEqual([]);
  });

  test("at least 95% of the IDs that it refused are refused", () => {
    const verdicts = answersOf(release).flatMap(([type, , refused]) => refused.map((id) => refuses(type, release, id)));
    expect(verdicts.filter(Boolean).length / verdicts.length).toBeGreaterThan(0.95);
  });
});

test("IDs that no table was derived from: none that is valid is refused, and 98% are judged right", () => {
  const rows = readLines("../../../test/conformance/ids/aws.jsonl");
  const wrong = rows.filter(({ type, provider, id, valid }) => refuses(type, provider, id) === valid);
  expect(wrong.filter(({ valid }) => valid)).toEqual([]);
  expect(wrong.length / rows.length).toBeLessThan(0.02);
});

test("every grammar obeys the laws", () => {
  const examples = new Map(
    RELEASES.flatMap(answersOf).flatMap(([type, accepted]) => (accepted.length > 0 ? [[type, accepted] as const] : [])),
  );
  for (const type of typeNames()) {
    const grammar = declareType(type, RELEASES.at(-1) ?? "")?.id;
    const fromForm = grammar?.forms[0]?.replace(/\{([\w.]+)\}/g, (_, name: string) => name.replace(/[_.]/g, "")) ?? "a";
    if (grammar)
      expect(() => checkIdLaws(grammar, [fromForm, ...(examples.get(type) ?? [])], { runs: 8 }), type).not.toThrow();
  }
});

test("between two releases that disagree, the forms of both are accepted", () => {
  const parses = (version: string) =>
    ["f:1", "f,1"].map((id) => !refuses("aws_lambda_provisioned_concurrency_config", version, id));
  expect([parses("4.67.0"), parses("5.20.0"), parses("6.46.0")]).toEqual([
    [true, false],
    [true, true],
    [false, true],
  ]);
});

test("a known boundary decides between two releases", () => {
  expect(["6.9.0", "6.10.0"].map((version) => refuses("aws_secretsmanager_secret", version, "billing"))).toEqual([
    false,
    true,
  ]);
  const importable = (version: string) => !declareType("aws_lb_target_group_attachment", version)?.notImportable;
  expect(["5.100.0", "6.33.0", "6.34.0"].map(importable)).toEqual([false, false, true]);
});

test("identities exist from version 6", () => {
  expect(declareType("aws_iam_role", "6.46.0")?.identity).toEqual({ required: ["name"], optional: ["account_id"] });
  expect(declareType("aws_iam_role", "5.100.0")?.identity).toBe(false);
});

test("a type that no release has is not declared", () => {
  expect([declareType("aws_nothing", "6.46.0"), declareType("constructor", "6.46.0")]).toEqual([undefined, undefined]);
});
