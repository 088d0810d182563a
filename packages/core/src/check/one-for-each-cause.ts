import { compact, type Finding, type Unchecked } from "../report/report.js";
import { groupBy } from "../source/group-by.js";
import { locate, type Span } from "../source/span.js";
import { RANK } from "./by-severity.js";
import type { Found } from "./run-rules.js";

/** One cause gives one finding: a rule's finding replaces those, no more severe, of the rules that it supersedes. */
export function withoutSuperseded(found: readonly Found[]): Found[] {
  const rank = ({ problem, rule }: Found): number =>
    problem.severity === "unchecked" ? 3 : RANK[problem.severity ?? rule.severity];
  const keyOf = (id: string, { address = "" }: Found["problem"]): string => `${id} ${address}`;
  const strongest = new Map<string, number>();
  for (const each of found) {
    for (const id of each.problem.address === undefined ? [] : (each.rule.supersedes ?? [])) {
      const key = keyOf(id, each.problem);
      strongest.set(key, Math.min(rank(each), strongest.get(key) ?? Infinity));
    }
  }
  return found.filter((each) => rank(each) < (strongest.get(keyOf(each.id, each.problem)) ?? Infinity));
}

/** A finding, and the key that it shares with others of the same cause. */
export interface Written {
  readonly finding: Finding;
  readonly cause: string | undefined;
}

const MOST_OTHER_PLACES = 3;

/** Folds the findings of one cause into the first, which then counts their places and names a few. */
export function oneForEachCause(written: readonly Written[]): Finding[] {
  const groups = groupBy(written, (each) =>
    each.cause === undefined ? each : `${each.finding.rule} ${each.finding.severity} ${each.cause}`,
  );
  return [...groups.values()].map(([{ finding }, ...rest]) => {
    if (rest.length === 0) return finding;
    const others = rest.map((each) => each.finding);
    const also = [...new Set(others.flatMap(({ address }) => (address === finding.address ? [] : (address ?? []))))];
    const elsewhere = others.filter(({ file, line }) => file !== finding.file || line !== finding.line);
    const steps = elsewhere
      .slice(0, MOST_OTHER_PLACES)
      .map(({ file, line }) => compact({ text: "also here", file, line }));
    return compact({
      ...finding,
      places: elsewhere.length > 0 ? elsewhere.length + 1 : undefined,
      also: also.length > 0 ? also : undefined,
      chain: steps.length > 0 ? [...(finding.chain ?? []), ...steps] : finding.chain,
    });
  });
}

/** Something that could not be checked, with its place as a span. */
export type OpenEntry = Unchecked & { readonly at: Span | undefined };

/** One entry for each thing that could not be checked, however many imports it concerns. */
export function oneForEachGap(entries: readonly OpenEntry[]): Unchecked[] {
  return [...groupBy(entries, ({ rule, message, fix }) => `${rule} ${message} ${fix ?? ""}`).values()].map(
    ([{ at, ...first }, ...others]) => {
      const also = [
        ...new Set([first, ...others].flatMap((each) => [each.address ?? [], each.also ?? []].flat())),
      ].filter((each) => each !== first.address);
      const place = at && locate(at);
      return compact({ ...first, also: also.length > 0 ? also : undefined, file: place?.file, line: place?.line });
    },
  );
}
