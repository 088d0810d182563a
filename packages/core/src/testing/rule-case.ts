import type { Explanation } from "../explain/explanation.js";
import { inspect } from "../inspect.js";
import type { Options } from "../load/options.js";
import type { Pack } from "../pack/pack.js";
import type { Severity } from "../pack/rule.js";
import type { Report } from "../report/report.js";
import { memory } from "../source/files.js";
import { quote } from "../syntax/quote.js";

/** One situation. It states only how it differs from the base. */
export interface RuleCase extends Pick<Options, "engine" | "env" | "given" | "variables" | "workspace"> {
  /** The rule's options, where they differ from its defaults. */
  readonly options?: Readonly<Record<string, unknown>>;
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
  /** What the finding of a flagged case, or the entry of an unchecked one, must have. */
  readonly expect?: {
    readonly severity?: Severity;
    readonly address?: string;
    readonly suggestedId?: string;
    readonly message?: RegExp;
    readonly file?: string;
    readonly line?: number;
    readonly column?: number;
    /** How many the rule gives in all. */
    readonly count?: number;
    /** The text of `main.tf` after `--fix`, or that of each file by its name. The rule must then be clear of it. */
    readonly fixed?: string | Readonly<Record<string, string>>;
  };
}

/** The files that a case stands for. */
export function filesOf(
  { hcl, files, to, id, via, provider, log }: RuleCase,
  packs: readonly Pack[],
): Record<string, string> {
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

const asReport = ({ findings, failures }: Explanation): Report => ({
  verdict: "clear",
  complete: true,
  imports: [],
  unchecked: [],
  silenced: [],
  basis: [],
  findings,
  failures,
});

/** Checks the files of a case, or explains its log. `id` is that of the rule under test. */
export function runCase(
  each: RuleCase,
  files: Readonly<Record<string, string>>,
  packs: readonly Pack[],
  id: string,
): Report {
  const { engine, env, given, variables, workspace, to, via, options } = each;
  const documents = { state: asText(each.state), plan: asText(each.plan), remoteVars: asText(each.remoteVars) };
  const ruleOptions = options && { [id]: options };
  const inspection = inspect(memory(files), {
    packs,
    engine,
    env,
    given,
    variables,
    workspace,
    ruleOptions,
    namesFlags: true,
    ...documents,
  });
  const command = via === "command" ? { address: to ?? "", id: each.id ?? "" } : undefined;
  const result = each.log === undefined ? inspection.check(command) : asReport(inspection.explain(each.log));
  // A case that does not parse would be clear of any rule.
  const broken = result.failures[0] ?? result.findings.find(({ rule }) => rule === "core/syntax" && rule !== id);
  if (broken) throw new Error(`The case could not be checked: ${broken.message}`);
  return result;
}
