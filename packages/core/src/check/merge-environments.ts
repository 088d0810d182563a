import {
  compact,
  verdictOfFailures,
  VERDICTS,
  worst,
  type Finding,
  type ImportEntry,
  type Placed,
  type Report,
} from "../report/report.js";
import { groupBy } from "../source/group-by.js";
import { listed } from "../source/wording.js";
import { bySeverity } from "./by-severity.js";
import { verdictsByAddress } from "./import-entries.js";

/** The check of a root module in one environment. */
export interface Judged {
  readonly name: string;
  /** It stands for the runs that no other one describes. */
  readonly isFallback?: boolean | undefined;
  readonly report: Report;
  /** The addresses that are certainly imported there. */
  readonly active: ReadonlySet<string>;
}

/** An entry of a report, and the environments that have it. */
interface Occurrences<T> {
  readonly entries: readonly [T, ...T[]];
  readonly where: ReadonlySet<Judged>;
  /** The environment of each entry. */
  readonly owners: readonly Judged[];
}

const placeKey = ({ address, file, line, column }: Placed): string => JSON.stringify([address, file, line, column]);

function gather<T>(all: readonly Judged[], list: (report: Report) => readonly T[], keyOf: (entry: T) => string) {
  const tagged = all.flatMap((judged) => list(judged.report).map((entry) => ({ judged, entry })));
  return [...groupBy(tagged, ({ entry }) => keyOf(entry)).values()].map(([first, ...others]): Occurrences<T> => ({
    entries: [first.entry, ...others.map(({ entry }) => entry)],
    where: new Set([first, ...others].map(({ judged }) => judged)),
    owners: [first, ...others].map(({ judged }) => judged),
  }));
}

const namesOf = (where: Iterable<Judged>): string[] =>
  [...where].flatMap(({ name, isFallback }) => (isFallback ? [] : name));

/** One finding for all environments that have it. It suggests an ID only if they agree on that. */
function combined({ entries, where, owners }: Occurrences<Finding>, choice: string): Finding {
  const [first] = entries;
  const agree = entries.every(({ suggestedId }) => suggestedId === first.suggestedId);
  const also = [...new Set(entries.flatMap((each) => each.also ?? []))];
  const finding = { ...first, environments: namesOf(where), also: also.length > 0 ? also : undefined };
  if (agree) {
    // Nobody can choose the fallback, so its advice does not count.
    const isOneAdvice = entries.every(({ fix }, at) => fix === first.fix || owners[at]?.isFallback);
    const name = owners[0]?.name ?? "";
    const fix = `${first.fix ?? ""} That is for ${name}, and not for all the others. ${choice}`.trim();
    return compact(isOneAdvice ? finding : { ...finding, message: `In ${name}: ${first.message}`, fix });
  }
  const fix = `The right ID depends on the environment. ${choice}`;
  return compact({ ...finding, suggestedId: undefined, edit: undefined, edits: undefined, fix });
}

/** Decides which faults are proven where we only guess at the environments. */
class Jury {
  /** For each environment, the addresses of its faulty imports. Undefined stands for a fault that stops all. */
  private readonly faulty: Map<Judged, Set<string | undefined>>;
  /** For each environment, the addresses of the imports whose ID could not be checked there. */
  private readonly lacksId: Map<Judged, Set<string | undefined>>;

  constructor(private readonly all: readonly Judged[]) {
    const withoutId = ({ report }: Judged) =>
      report.imports.flatMap(({ address, id, complete }) => (id === null && !complete ? [address] : []));
    this.lacksId = new Map(all.map((judged) => [judged, new Set(withoutId(judged))]));
    const faultsIn = ({ report }: Judged) =>
      report.findings.flatMap(({ severity, address }) => (severity === "info" ? [] : [address]));
    this.faulty = new Map(all.map((judged) => [judged, new Set(faultsIn(judged))]));
  }

  /** A fault stands if the import has one wherever it is active. Otherwise it becomes a note that says where. */
  judge(finding: Finding, where: ReadonlySet<Judged>): Finding | undefined {
    const { address, severity, harm, environments = [] } = finding;
    if (severity === "info") return environments.length > 0 ? finding : undefined;
    // Against a fault in an ID that is known, a variables file that does not give the ID says nothing.
    const lacksId = (judged: Judged): boolean => Boolean(this.lacksId.get(judged)?.has(address));
    const isIdKnown = ![...where].some(lacksId) && namesOf(where).length > 0;
    const isSilent = (judged: Judged): boolean => isIdKnown && !judged.isFallback && lacksId(judged);
    const active = this.activeFor(address).filter((judged) => !isSilent(judged));
    const isFaulty = (judged: Judged): boolean => Boolean(this.faulty.get(judged)?.has(address));
    // A state that is in hand belongs to one of the environments, and what it loses there is lost.
    const losesStoredObject = harm === "destroys" && this.all[0]?.report.basis[0]?.state.status === "read";
    if (active.every(isFaulty) || losesStoredObject) return finding;
    const message = `In ${listed([...where].map(({ name }) => name))} this is ${VERDICTS[severity]}: ${finding.message}`;
    const note = { ...finding, severity: "info" as const, verdictThere: VERDICTS[severity], message };
    return compact({ ...note, edit: undefined, edits: undefined, unlessImported: undefined });
  }

  private activeFor(address: string | undefined): readonly Judged[] {
    const importing = this.all.filter(({ active }) => (address === undefined ? active.size > 0 : active.has(address)));
    return importing.length > 0 ? importing : this.all;
  }
}

function combinedImport(
  { entries, where }: Occurrences<ImportEntry>,
  verdictOf: (address: string) => Report["verdict"],
): ImportEntry {
  const [first] = entries;
  const agreed = <K extends "id" | "provider">(field: K) =>
    entries.every((each) => each[field] === first[field]) ? first[field] : null;
  return {
    ...first,
    id: agreed("id"),
    provider: agreed("provider"),
    verdict: verdictOf(first.address),
    complete: entries.every(({ complete }) => complete),
    managed: entries.every(({ managed }) => managed),
    environments: namesOf(where),
  };
}

/** How to merge. */
export interface Merging {
  /** Each environment is real, so a fault in any of them is a finding. */
  readonly areListed: boolean;
  /** A sentence that says how to choose one. */
  readonly choice: string;
}

/** The reports of one root module in several environments as one. */
export function mergeEnvironments(
  all: readonly Judged[],
  basis: Report["basis"],
  { areListed, choice }: Merging,
): Report {
  const keyOf = (finding: Finding): string =>
    `${finding.rule} ${finding.severity} ${placeKey(finding)} ${finding.file === undefined ? finding.message : ""}`;
  const jury = new Jury(all);
  // A block that is empty in some environments only is switched off there on purpose.
  const isSwitchedOff = ({ entries, where }: Occurrences<Finding>): boolean =>
    entries[0].rule === "core/empty-for-each" && all.some((judged) => !judged.isFallback && !where.has(judged));
  const findings = gather(all, (report) => report.findings, keyOf)
    .filter((each) => !isSwitchedOff(each))
    .flatMap((each) => (areListed ? combined(each, choice) : (jury.judge(combined(each, choice), each.where) ?? [])))
    .sort(bySeverity);
  const failures = gather(
    all,
    (report) => report.failures,
    ({ message }) => message,
  ).map(({ entries }) => entries[0]);
  // What only the fallback leaves open, such as the name of its workspace, is nothing that a user can settle.
  const named = all.filter(({ isFallback }) => !isFallback);
  const unchecked = gather(
    named,
    (report) => report.unchecked,
    (gap) => `${gap.rule} ${placeKey(gap)} ${gap.fix ?? gap.message}`,
  );
  const verdictOf = verdictsByAddress(findings, failures);
  return {
    verdict: worst([VERDICTS[findings[0]?.severity ?? "info"], verdictOfFailures(failures)]),
    complete: named.every(({ report }) => report.complete),
    imports: gather(named, (report) => report.imports, placeKey).map((each) => combinedImport(each, verdictOf)),
    findings,
    unchecked: unchecked.map(({ entries }) => entries[0]),
    silenced: gather(all, (report) => report.silenced, keyOf).map(({ entries }) => entries[0]),
    failures,
    basis,
  };
}
