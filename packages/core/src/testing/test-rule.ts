import { fixReport } from "../fix/plan-fixes.js";
import { definePack, type Pack } from "../pack/pack.js";
import type { Rule } from "../pack/rule.js";
import type { Finding, Unchecked, Report } from "../report/report.js";
import { memory } from "../source/files.js";
import { decodeText } from "../source/text.js";
import { filesOf, runCase, type RuleCase } from "./rule-case.js";

/** The `test` or `it` of any test runner. */
export type Test = (name: string, body: () => void) => unknown;

/** The cases of one rule. */
export interface RuleCases {
  /** The pack that the rule belongs to, or whose declarations a rule of core is tested on. */
  readonly pack?: Pack;
  /** Further packs that it relies on. */
  readonly packs?: readonly Pack[];
  readonly base?: RuleCase;
  readonly flagged: readonly [RuleCase, ...RuleCase[]];
  /** Clear of this rule; others may fire. */
  readonly clear: readonly [RuleCase, ...RuleCase[]];
  /** The rule finds no fault, and says what it could not check. */
  readonly unchecked?: readonly RuleCase[];
}

type Expected = NonNullable<RuleCase["expect"]>;
type Entry = Partial<Finding> & Unchecked;

function describe(entries: readonly Entry[]): string {
  const lines = entries.map(({ rule, severity = "unchecked", message, suggestedId, file, line }) => {
    const place = file === undefined ? "" : ` at ${file}:${line ?? 1}`;
    return `\n  ${severity} ${rule}${place}: ${message}${suggestedId ? ` (${suggestedId})` : ""}`;
  });
  return lines.join("") || " nothing";
}

/** What is wanted of some entries and is not so, if anything. */
function unmet(entries: readonly Entry[], what: string, expected: Expected): string | undefined {
  const { message, count = entries.length } = expected;
  const fields = Object.entries(expected).filter(([name]) => name !== "count" && name !== "fixed");
  const meets = (entry: Entry): boolean =>
    fields.every(([name, value]) => name === "message" || entry[name as keyof Entry] === value) &&
    (!message || entry.message.search(message) >= 0);
  if (count !== entries.length) return `a count of ${count}`;
  if (entries.some(meets)) return undefined;
  const described = fields.map(
    ([name, value]) => `${name} ${value instanceof RegExp ? String(value) : JSON.stringify(value)}`,
  );
  return described.length === 0 ? what : `${what} with ${described.join(", ")}`;
}

/** Makes the edits of some findings, and throws unless the files are then as wanted. */
function fix(files: Readonly<Record<string, string>>, report: Report, wanted: NonNullable<Expected["fixed"]>) {
  const { changes, left } = fixReport(memory(files), report);
  const fixed = { ...files, ...Object.fromEntries(changes.map(({ file, content }) => [file, decodeText(content)])) };
  for (const [name, text] of Object.entries(typeof wanted === "string" ? { "main.tf": wanted } : wanted)) {
    const causes = left.map(({ message }) => `\n${message}`).join("");
    if (fixed[name] !== text)
      throw new Error(`Wanted --fix to make ${name}\n${text}\nand got\n${fixed[name] ?? "no such file"}${causes}`);
  }
  return fixed;
}

/** Tests a rule, or one of core's by its id, through the real pipeline. It declares one test for each case. */
export function testRule(test: Test, rule: Rule | string, cases: RuleCases): void {
  const home = cases.pack ?? definePack({ name: "test" });
  const id = typeof rule === "string" ? rule : `${home.name}/${rule.name}`;
  const own =
    typeof rule === "string" || home.rules?.includes(rule) ? home : { ...home, rules: [...(home.rules ?? []), rule] };
  const packs = [own, ...(cases.packs ?? [])];

  const isOwn = (entry: Unchecked): boolean => entry.rule === id;
  const reportAs = typeof rule === "string" ? undefined : rule.reportAs;
  /** Its words in a log appear under another rule's id. They are the findings that go when the rule does. */
  const ownFindings = (each: RuleCase, findings: readonly Finding[]): Finding[] => {
    if (each.log === undefined || !reportAs) return findings.filter(isOwn);
    const without = [{ ...own, rules: own.rules?.filter((other) => other !== rule) }, ...packs.slice(1)];
    const others = runCase(each, filesOf(each, without), without, id).findings.map((finding) =>
      JSON.stringify(finding),
    );
    return findings.filter(
      (finding) => isOwn(finding) || (finding.rule === reportAs && !others.includes(JSON.stringify(finding))),
    );
  };

  const judge = (kind: "flagged" | "clear" | "unchecked", each: RuleCase): void => {
    const files = filesOf(each, packs);
    const report = runCase(each, files, packs, id);
    const { findings, unchecked } = report;
    const found = ownFindings(each, findings);
    const expected = each.expect ?? {};
    let wanted = found.length > 0 ? "no finding" : undefined;
    if (kind === "flagged") wanted = unmet(found, "a finding", expected);
    if (kind === "unchecked") wanted ??= unmet(unchecked.filter(isOwn), "an unchecked entry", expected);
    if (wanted)
      throw new Error(`Wanted ${wanted} of ${id}, and got${describe([...findings, ...unchecked.filter(isOwn)])}`);
    if (kind !== "flagged" || expected.fixed === undefined) return;
    const remaining = runCase(
      each,
      fix(files, { ...report, findings: found }, expected.fixed),
      packs,
      id,
    ).findings.filter(isOwn);
    if (remaining.length > 0) throw new Error(`Wanted no finding of ${id} after --fix, and got${describe(remaining)}`);
  };

  for (const kind of ["flagged", "clear", "unchecked"] as const) {
    cases[kind]?.forEach((difference, index) => {
      test(`${id} is ${kind}: ${difference.name ?? `case ${index + 1}`}`, () => {
        judge(kind, { ...cases.base, ...difference });
      });
    });
  }
}
