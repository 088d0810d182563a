import { inspect } from "../inspect.js";
import type { Options } from "../load/options.js";
import { definePack, type Pack } from "../pack/pack.js";
import type { Rule, Severity } from "../pack/rule.js";
import type { Finding } from "../report/report.js";
import { memory } from "../source/files.js";
import { quote } from "../syntax/quote.js";

/** The `test` or `it` of any test runner. */
export type Test = (name: string, body: () => void) => unknown;

/** One situation. It states only how it differs from the base. */
export interface RuleCase extends Pick<Options, "engine" | "env" | "given" | "variables" | "workspace"> {
  readonly name?: string;
  /** The text of `main.tf`. */
  readonly hcl?: string;
  readonly files?: Readonly<Record<string, string>>;
  /** With `id`, an import to check besides those that the files hold. */
  readonly to?: string | undefined;
  readonly id?: string | undefined;
  /** Whether `to` and `id` make a block (the default) or the command. */
  readonly via?: "block" | "command";
  /** The provider's version, for a lock file. */
  readonly provider?: string | undefined;
  /** These three are JSON, as data or as text. */
  readonly state?: object | string;
  readonly plan?: object | string;
  readonly remoteVars?: object | string;
  /** A log to explain, in place of a check. */
  readonly log?: string;
  /** What a flagged case's finding must have. */
  readonly expect?: {
    readonly severity?: Severity;
    readonly address?: string;
    readonly suggestedId?: string;
    readonly message?: RegExp;
  };
}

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
}

function filesOf({ hcl, files, to, id, via, provider, log }: RuleCase, packs: readonly Pack[]): Record<string, string> {
  const all: Record<string, string> = { ...(hcl !== undefined && { "main.tf": hcl }), ...files };
  if (to !== undefined && id !== undefined && via !== "command")
    all["imports.tf"] = `import {\n  to = ${to}\n  id = ${quote(id)}\n}\n`;
  const sources = packs.find((pack) => pack.provider)?.provider?.sources ?? [];
  if (provider !== undefined) {
    all[".terraform.lock.hcl"] = sources
      .map((source) => `provider "registry.terraform.io/${source}" {\n  version = "${provider}"\n}\n`)
      .join("");
  }
  const [source] = sources;
  const isBareLog = log !== undefined && hcl === undefined && files === undefined;
  if (source && !isBareLog && !Object.values(all).some((text) => text.includes("required_providers"))) {
    all["versions.tf"] =
      `terraform {\n  required_providers {\n    ${source.split("/").at(-1) ?? ""} = { source = "${source}" }\n  }\n}\n`;
  }
  return all;
}

const asText = (json: object | string | undefined): string | undefined =>
  typeof json === "object" ? JSON.stringify(json) : json;

function findingsOf(each: RuleCase, packs: readonly Pack[], id: string): readonly Finding[] {
  const { engine, env, given, variables, workspace, to, via } = each;
  const documents = { state: asText(each.state), plan: asText(each.plan), remoteVars: asText(each.remoteVars) };
  const inspection = inspect(memory(filesOf(each, packs)), {
    packs,
    engine,
    env,
    given,
    variables,
    workspace,
    ...documents,
  });
  const command = via === "command" ? { address: to ?? "", id: each.id ?? "" } : undefined;
  const { findings, failures } = each.log === undefined ? inspection.check(command) : inspection.explain(each.log);
  // A case that does not parse would be clear of any rule.
  const broken = failures[0] ?? findings.find(({ rule }) => rule === "core/syntax" && rule !== id);
  if (broken) throw new Error(`The case could not be checked: ${broken.message}`);
  return findings;
}

function meets(finding: Finding, { message, ...fields }: RuleCase["expect"] = {}): boolean {
  const agree = Object.entries(fields).every(([name, value]) => finding[name as keyof Finding] === value);
  return agree && (!message || finding.message.search(message) >= 0);
}

const describe = (findings: readonly Finding[]): string =>
  findings
    .map(
      ({ rule, severity, message, suggestedId }) =>
        `\n  ${severity} ${rule}: ${message}${suggestedId ? ` (${suggestedId})` : ""}`,
    )
    .join("") || " nothing";

function describeExpected(expected: RuleCase["expect"] = {}): string {
  const fields = Object.entries(expected).map(([name, value]) => `${name} ${String(value)}`);
  return fields.length === 0 ? "a finding" : `a finding with ${fields.join(", ")}`;
}

/** Tests a rule, or one of core's by its id, through the real pipeline. It declares one test for each case. */
export function testRule(test: Test, rule: Rule | string, cases: RuleCases): void {
  const home = cases.pack ?? definePack({ name: "test" });
  const id = typeof rule === "string" ? rule : `${home.name}/${rule.name}`;
  const own =
    typeof rule === "string" || home.rules?.includes(rule) ? home : { ...home, rules: [...(home.rules ?? []), rule] };
  const packs = [own, ...(cases.packs ?? [])];

  const isOwn = (finding: Finding): boolean => finding.rule === id;
  const reportAs = typeof rule === "string" ? undefined : rule.reportAs;
  /** Its words in a log appear under another rule's id. They are the findings that go when the rule does. */
  const ownFindings = (each: RuleCase, findings: readonly Finding[]): Finding[] => {
    const without = { ...own, rules: own.rules?.filter((other) => other !== rule) };
    const others = findingsOf(each, [without, ...packs.slice(1)], id).map((finding) => JSON.stringify(finding));
    return findings.filter(
      (finding) => isOwn(finding) || (finding.rule === reportAs && !others.includes(JSON.stringify(finding))),
    );
  };

  for (const kind of ["flagged", "clear"] as const) {
    cases[kind].forEach((difference, index) => {
      test(`${id} is ${kind}: ${difference.name ?? `case ${index + 1}`}`, () => {
        const each = { ...cases.base, ...difference };
        const findings = findingsOf(each, packs, id);
        const ofRule = each.log !== undefined && reportAs ? ownFindings(each, findings) : findings.filter(isOwn);
        const passes = kind === "clear" ? ofRule.length === 0 : ofRule.some((finding) => meets(finding, each.expect));
        const wanted = kind === "clear" ? "no finding" : describeExpected(each.expect);
        if (!passes) throw new Error(`Wanted ${wanted} of ${id}, and got${describe(findings)}`);
      });
    });
  }
}
