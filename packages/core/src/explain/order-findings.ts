import type { Finding } from "../report/report.js";
import { groupBy } from "../source/group-by.js";
import type { Cause } from "./explanation.js";

/** The first of each group. An item without a key is left out. */
export const firstOfEach = <T>(items: readonly T[], keyOf: (item: T) => string | undefined): T[] =>
  [...groupBy(items, keyOf).values()].map(([first]) => first);

const placeOf = ({ rule, file, line }: Finding): string => [rule, file, line].join("\n");
const wordsOf = ({ rule, message }: Finding): string => `${rule}\n${message}`;
const isUnplaced = ({ address, file }: Finding): boolean => address === undefined && file === undefined;

/** One cause gives one finding, although the engine may word it twice. The one that is better placed stays. */
export function distinctFindings<T extends Finding>(findings: readonly T[]): T[] {
  const placesWithAddress = new Set(findings.filter(({ address, file }) => address && file).map(placeOf));
  const wordsWithPlace = new Set(findings.filter((each) => !isUnplaced(each)).map(wordsOf));
  return firstOfEach(findings, (finding) => {
    if (isUnplaced(finding)) return wordsWithPlace.has(wordsOf(finding)) ? undefined : wordsOf(finding);
    if (finding.address === undefined && placesWithAddress.has(placeOf(finding))) return undefined;
    return `${placeOf(finding)}\n${finding.address ?? ""}`;
  });
}

/** Errors in the order of the log, since later ones often follow from the first. Then risks, and a note for each other rule. */
export function inOrder(causes: readonly Cause[], withNotes: boolean): Cause[] {
  const bySeverity = groupBy(causes, ({ severity }) => severity);
  const faults = [...(bySeverity.get("error") ?? []), ...(bySeverity.get("warning") ?? [])];
  if (!withNotes) return faults;
  const told = new Set(faults.map(({ rule }) => rule));
  return [...faults, ...firstOfEach(bySeverity.get("info") ?? [], ({ rule }) => (told.has(rule) ? undefined : rule))];
}
