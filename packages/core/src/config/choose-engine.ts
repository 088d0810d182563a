import { allows, parseConstraint, type Clause } from "../version/constraint.js";
import { constraintOf, createEngine, type Engine } from "../version/engine.js";
import { boundaries } from "../version/range.js";
import { RELEASES, type Product, type Trait } from "../version/traits.js";
import { compare, parseVersion, type Version } from "../version/version.js";

/** One thing that limits the engine's version. */
export interface Clue {
  readonly constraint: string;
  readonly source: string;
}

/** The releases that meet all clauses. Where none of ours does, as with `= 1.5.2`, the bounds themselves serve. */
function candidates(product: Product, clauses: readonly Clause[]): Version[] {
  const releases = RELEASES[product].flatMap((each): Version[] => [parseVersion(each) ?? [0, 0, 0]]);
  const known = releases.filter((version) => allows(clauses, version));
  const bounds = boundaries(clauses).filter((version) => version[2] < 999 && allows(clauses, version));
  const sameMinor = (a: Version) => (b: Version) => a[0] === b[0] && a[1] === b[1];
  const possible = (version: Version): boolean =>
    releases.some(sameMinor(version)) || (known.length === 0 && compare(version, releases[0] ?? version) > 0);
  return [...known, ...bounds.filter((version) => possible(version) && !known.some(sameMinor(version)))].sort(compare);
}

/**
 * The newest engine that fits the clues and has the traits, with the older ones that do too. They count in order,
 * and one that would leave no version is passed over, so that the check reports the conflict.
 */
export function chooseEngine(product: Product, clues: readonly Clue[], traits: Iterable<Trait>): Engine {
  let clauses: Clause[] = [];
  const sources = new Set<string>();
  const ofTraits = [...traits].map((trait) => ({ constraint: constraintOf(product, trait), source: "" }));
  for (const { constraint, source } of [...clues, ...ofTraits]) {
    const own = parseConstraint(constraint);
    if (!own || candidates(product, [...clauses, ...own]).length === 0) continue;
    clauses = [...clauses, ...own];
    if (source !== "") sources.add(source);
  }
  const older = candidates(product, clauses).map((version) => version.join("."));
  const newest = older.pop() ?? "";
  const source =
    sources.size > 0 ? `the newest that fits ${[...sources].join(" and ")}` : "the newest; nothing pins it";
  return createEngine(product, newest, source, older);
}
