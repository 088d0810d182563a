import { valueOf } from "../model/fact.js";
import type { Graph } from "../model/graph.js";
import {
  verdictOfFailures,
  VERDICTS,
  worst,
  type Failure,
  type Finding,
  type Unchecked,
  type ImportEntry,
  type Verdict,
} from "../report/report.js";
import { once } from "../source/once.js";
import { locate, type Span } from "../source/span.js";

/** Gives each import the first of the entries that name it, and the first of those that hold for all. */
function firstConcerning<T extends Pick<Unchecked, "address" | "also">>(
  entries: readonly T[],
): Map<string | undefined, T> {
  const first = new Map<string | undefined, T>();
  for (const entry of entries.toReversed()) {
    first.set(entry.address, entry);
    for (const address of entry.also ?? []) first.set(address, entry);
  }
  return first;
}

/** The verdict of each import, by its address. `findings` has the most severe first. */
export function verdictsByAddress(
  findings: readonly Finding[],
  failures: readonly Failure[],
): (address: string) => Verdict {
  const faults = firstConcerning(findings);
  const verdictOf = (address: string | undefined): Verdict => VERDICTS[faults.get(address)?.severity ?? "info"];
  const ofAll = worst([verdictOf(undefined), verdictOfFailures(failures)]);
  return (address) => (faults.has(address) ? worst([verdictOf(address), ofAll]) : ofAll);
}

/** Each import with its verdict. `findings` has the most severe first. */
export function importEntries(
  graph: Graph,
  findings: readonly Finding[],
  unchecked: readonly Pick<Unchecked, "address" | "also">[],
  failures: readonly Failure[],
): ImportEntry[] {
  const gaps = firstConcerning(unchecked);
  const verdictOf = verdictsByAddress(findings, failures);
  const entry = (
    address: string,
    id: string | undefined,
    provider: string | undefined,
    managed: boolean,
    at?: Span,
  ): ImportEntry => {
    const verdict = verdictOf(address);
    const complete = !gaps.has(address) && !gaps.has(undefined) && failures.length === 0;
    if (!at) return { address, id: id ?? null, provider: provider || null, verdict, complete, managed };
    const { file, line, column } = locate(at);
    return { address, id: id ?? null, provider: provider || null, verdict, complete, managed, file, line, column };
  };

  const providers = new Map<string, string>();
  graph.imports().forEach(({ address, provider }) => providers.set(address, provider.address));
  const entries = graph
    .requests()
    .map(({ address, id, existing, at }) =>
      entry(address, valueOf(id), providers.get(address) ?? existing?.provider.address, existing !== undefined, at),
    );
  const listed = once(() => new Set(entries.map(({ address }) => address)));
  const ofPlan = graph
    .changes()
    .filter(({ importing, address }) => importing && graph.via === "block" && !listed().has(address));
  return entries.concat(
    ofPlan.map(({ address, before }) => entry(address, undefined, before?.provider.address, false)),
  );
}
