import { analyse } from "../analysis/analyse.js";
import type { Analysis } from "../analysis/analysis.js";
import { check } from "../check/check.js";
import { decodeModule } from "../config/decode-module.js";
import { parseFile } from "../config/parse-file.js";
import type { Inputs } from "../load/inputs.js";
import { known } from "../model/fact.js";
import type { PlanCommand } from "../model/job.js";
import { compact, type Finding, type Unchecked, type Verdict } from "../report/report.js";
import { builtInPacks } from "../rules/built-in-packs.js";
import { groupBy } from "../source/group-by.js";
import { quote } from "../syntax/quote.js";
import { createEngine } from "../version/engine.js";
import { RELEASES } from "../version/traits.js";
import type { IdEntry } from "./id-entry.js";
import { leaveOut, writeImportBlocks, type Importable } from "./write-imports.js";

const FILE = "(generated)";

/**
 * The root module with some import blocks as a further file. Commands for an engine without blocks are judged as
 * blocks of a later one, since the provider's part is the same.
 */
export function analyseWith(inputs: Inputs, written: readonly Importable[], job: PlanCommand): Analysis {
  const { engine, root } = inputs;
  const file = parseFile(FILE, writeImportBlocks(written), "config");
  const added = decodeModule(root.module.directory, [file], engine.product);
  const { imports, resources } = root.module;
  const nodes = inputs.treeOf({
    ...root.module,
    imports: [...imports, ...added.imports],
    resources: new Map([...resources, ...added.resources]),
  });
  const isOld = !engine.has("importBlocks");
  const judge = isOld ? createEngine(engine.product, RELEASES[engine.product].at(-1) ?? "", engine.source) : engine;
  return analyse({ ...inputs, engine: judge, root: nodes[0], nodes }, job);
}

/** What a check says about some import blocks. */
function checkAsBlocks(inputs: Inputs, written: readonly Importable[], job: PlanCommand) {
  const addresses = new Set(written.map(({ address }) => address));
  const lacksTargets = inputs.root.module.files.length === 0 && job.generateConfigOut === undefined;
  if (lacksTargets || addresses.size === 0) return { findings: [], unchecked: [] };
  const concerns = ({ address }: Finding | Unchecked): boolean =>
    address === undefined ? inputs.engine.has("importBlocks") : addresses.has(address);
  const { findings, unchecked } = check(analyseWith(inputs, written, job));
  return { findings: findings.filter(concerns), unchecked: unchecked.filter(concerns) };
}

/** An import whose ID is some text. */
export const withLiteralId = <T>(each: T, id: string): T & Pick<Importable, "id" | "written"> => ({
  ...each,
  id: known(id),
  written: { expression: quote(id), needs: [] },
});

/** Where a rule knows a better way to write an ID for this configuration, that is taken. Undefined where none does. */
function withCorrectedIds<T extends Importable>(imports: readonly T[], findings: readonly Finding[]): T[] | undefined {
  const corrections = groupBy(findings, ({ edit, address }) => edit && address);
  if (corrections.size === 0) return undefined;
  return imports.map((each) => {
    const id = corrections.get(each.address)?.[0].suggestedId;
    return id === undefined ? each : withLiteralId(each, id);
  });
}

/** Whether a finding keeps its import from being written. */
function isFatal({ severity, rule: id }: Finding, { packs }: Inputs): boolean {
  if (severity !== "warning") return severity === "error";
  return [...builtInPacks, ...packs].some(
    (pack) =>
      id.startsWith(`${pack.name}/`) &&
      pack.rules?.some((rule) => rule.stopsGenerate && id === `${pack.name}/${rule.name}`),
  );
}

/** The ID is the built one, or one that an old state proves, so no other is suggested. The blocks have no place yet. */
function forReader(finding: Finding): Finding {
  const { rule, severity, message, address, why, fix, links } = finding;
  return compact(
    finding.file === FILE
      ? { rule, severity, message, address, why, fix, links }
      : { ...finding, suggestedId: undefined },
  );
}

/** A blocked import is never written, so what is written is at worst risky. */
export const verdictOfWritten = (findings: readonly Finding[]): Verdict =>
  findings.some(({ severity, address }) => severity !== "info" && address !== undefined) ? "risky" : "clear";

/** Checks imports before they are written, and keeps those that would go through. */
export function verify<T extends Importable>(
  inputs: Inputs,
  given: readonly T[],
  job: PlanCommand = {},
): { sound: T[]; leftOut: IdEntry[]; findings: Finding[]; unchecked: Unchecked[] } {
  const first = checkAsBlocks(inputs, given, job);
  const corrected = withCorrectedIds(given, first.findings);
  const { findings, unchecked } = corrected ? checkAsBlocks(inputs, corrected, job) : first;
  const fatal = groupBy(findings, (finding) => (isFatal(finding, inputs) ? finding.address : undefined));
  const imports = corrected ?? given;
  return {
    sound: imports.filter(({ address }) => !fatal.has(address)),
    leftOut: imports.flatMap((each) => {
      const fault = fatal.get(each.address)?.[0];
      if (!fault) return [];
      // The advice is for an import that is written, and this one is not yet.
      const fix = fault.fix && `${fault.fix} Then run this again.`;
      return leaveOut(each, compact({ who: "nobody", because: `${fault.rule}: ${fault.message}`, fix }));
    }),
    findings: findings.filter(({ address = "" }) => !fatal.has(address)).map(forReader),
    unchecked: unchecked.map((gap) =>
      gap.file === FILE ? compact({ ...gap, file: undefined, line: undefined }) : gap,
    ),
  };
}
