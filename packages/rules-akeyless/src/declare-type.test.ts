import { readFileSync } from "node:fs";
import { defineTable, known } from "@tfcustoms/core";
import { checkIdLaws, testRule } from "@tfcustoms/core/testing";
import { expect, test } from "vitest";
import { declareType } from "./declare-type.js";
import { akeyless } from "./index.js";
import { TYPES } from "./types.generated.js";

const NEWEST = "1.11.4";
const read = (path: string) => readFileSync(new URL(path, import.meta.url), "utf8");
const declarations = defineTable(TYPES)
  .keys()
  .map((type) => declareType(type, NEWEST));
const grammars = declarations.flatMap((declaration) => declaration?.id ?? []);

test("IDs are accepted and refused as the provider's source says", () => {
  const lines = read("../../../test/conformance/ids/akeyless.jsonl").trim().split("\n");
  const rows = lines.map((line) => JSON.parse(line) as { type: string; id: string; valid: boolean });
  expect(
    rows.filter(({ type, id, valid }) => (declareType(type, NEWEST)?.id?.parse(id) !== undefined) !== valid),
  ).toEqual([]);
});

test("every grammar obeys the laws", () => {
  for (const grammar of grammars)
    checkIdLaws(grammar, [grammar.forms[0]?.replace(/\{\w+\}/g, "/apps/db") ?? ""], { runs: 20 });
});

test("an association's own ID is told from an auth method's name", () => {
  const grammar = declareType("akeyless_associate_role_auth_method", NEWEST)?.id;
  expect(grammar?.parse("admins:ass-0123456789abcdefghij")).toEqual({
    role_name: "admins",
    id: "ass-0123456789abcdefghij",
  });
  expect(grammar?.parse("admins:ass-short")).toEqual({ role_name: "admins", am_name: "ass-short" });
});

test("no ID is built from a name that holds the separator", () => {
  expect(declareType("akeyless_usc_secret", NEWEST)?.id?.build(() => known("a__b")).kind).toBe("unknown");
});

const named = (type: string) => ({ hcl: `resource "${type}" "it" {\nname = "okta/prod"\n}`, to: `${type}.it` });

testRule(test, "core/id-mismatch", {
  pack: akeyless,
  base: { ...named("akeyless_auth_method_saml"), id: "/okta/prod", provider: "1.9.0" },
  flagged: [{ provider: "1.8.2" }, { ...named("akeyless_role"), expect: { suggestedId: "okta/prod" } }],
  clear: [{}, { provider: "1.8.2", id: "okta/prod" }],
});

test("the counts in the manual are true", () => {
  const offline = grammars.filter(({ forms, parts }) =>
    Object.entries(parts).every(([name, part]) => !part?.assigned || !forms[0]?.includes(`{${name}}`)),
  );
  const printed = [...read("../../../docs/akeyless.md").matchAll(/\| +(\d+) \|$/gm)].map(([, count]) => Number(count));
  expect(printed).toEqual([grammars.length, offline.length, 0]);
});
