import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { folder, ROOT, runJson } from "./support/run.js";

const CASES = path.join(ROOT, "test/conformance/cases");

const isRule = (wanted, rule) =>
  [wanted].flat().some((each) => (each.endsWith("/*") ? rule.startsWith(each.slice(0, -1)) : each === rule));

function expectFinding({ rule, address, file, line, suggestedId }, findings) {
  const fields = JSON.parse(JSON.stringify({ address, file, line, suggestedId }));
  if (rule === undefined && Object.keys(fields).length === 0) return;
  const ofRule = findings.filter((finding) => rule === undefined || isRule(rule, finding.rule));
  expect(ofRule, JSON.stringify(findings)).toContainEqual(expect.objectContaining(fields));
}

function expectImports({ imports: wanted = [] }, imports) {
  for (const fields of wanted) expect(imports).toContainEqual(expect.objectContaining(fields));
}

const stringsIn = (value) => (typeof value === "string" ? [value] : Object.values(value ?? {}).flatMap(stringsIn));

/** `says` and `never` are patterns for any string of the report. */
function expectOutput({ says = [], never = [], exit }, report) {
  const matching = (pattern) => stringsIn(report).filter((text) => new RegExp(pattern, "i").test(text));
  for (const pattern of [says].flat()) expect(matching(pattern), `says /${pattern}/`).not.toEqual([]);
  for (const pattern of [never].flat()) expect(matching(pattern), `never says /${pattern}/`).toEqual([]);
  expect(exit === undefined ? [0, 1] : [exit]).toContain(report.status);
}

const judges = {
  check(wanted, { verdict, findings, imports, status }) {
    expect([wanted.verdict].flat(), JSON.stringify(findings)).toContain(verdict);
    expect(status).toBe(verdict === "clear" ? 0 : 1);
    expectFinding(wanted, findings);
    expectImports(wanted, imports);
  },
  generate(wanted, { findings, imports }) {
    expectFinding(wanted, findings);
    expectImports(wanted, imports);
  },
  // The main cause comes first.
  explain: (wanted, { findings }) => expectFinding(wanted, findings.slice(0, 1)),
  providers: ({ provider, settings = {} }, { resources }) => expect(resources[0]).toMatchObject({ provider, settings }),
  id: (wanted, { ids }) => expect(ids[0].id).toBe(wanted.missing ? null : wanted.id),
};

/** A copy that is a repository of its own, for a case that looks for the repository's root. */
function asRepository(directory) {
  const copy = folder();
  fs.cpSync(directory, copy, { recursive: true });
  fs.mkdirSync(path.join(copy, ".git"));
  return copy;
}

describe.each(fs.readdirSync(CASES))("cases/%s", (suite) => {
  const pack = suite === "random" ? ["--pack", path.join(ROOT, "examples/random-pack/random.ts")] : [];
  for (const name of fs.readdirSync(path.join(CASES, suite))) {
    test(name, async () => {
      const directory = path.join(CASES, suite, name);
      const recorded = JSON.parse(fs.readFileSync(path.join(directory, "case.json"), "utf8"));
      const { args, engine, env, repository, expect: wanted } = recorded;
      const words = [...args, ...(engine ? ["--engine", engine] : []), ...pack];
      const report = await runJson(repository ? asRepository(directory) : directory, words, env);
      judges[args[0]](wanted, report);
      expectOutput(wanted, report);
    });
  }
});
