import { formatKey, type Address } from "../address/address.js";
import type { Analysis } from "../analysis/analysis.js";
import { ConfiguredResource } from "../graph/configured-resource.js";
import { valueOf } from "../model/fact.js";
import { groupBy } from "../source/group-by.js";
import { hasTarget, prefixesOf, type Selection } from "./candidates.js";
import { idOfResource } from "./id-entry.js";
import { isTaken } from "./moves.js";
import { kindOf } from "./other-type.js";

/** An old object without a place, or a new instance without an object. */
interface Unmatched {
  /** The address in steps, such that joining them gives it back with a dot in front: `.module.a`, `[0]`, `.b_c.d`. */
  readonly steps: readonly string[];
  readonly id: string | undefined;
  /** What it may share with its counterpart, the strongest evidence first. */
  readonly clues: readonly string[];
}

const textOf = (steps: readonly string[]): string => steps.join("").slice(1);

function unmatched({ module, resource }: Address, kind: string, id: string | undefined): Unmatched {
  const withKey = (name: string, key: Address["resource"]["key"]) =>
    key === undefined ? [name] : [name, formatKey(key)];
  const ofModules = module.flatMap(({ name, key }) => withKey(`.module.${name}`, key));
  const steps = [...ofModules, ...withKey(`.${resource.type}.${resource.name}`, resource.key)];
  const withKind = steps.with(ofModules.length, `.${kind}.${resource.name}`);
  const endings = withKind.slice(0, ofModules.length + 1).map((_, index) => withKind.slice(index).join(""));
  return { steps, id, clues: id === undefined ? endings : [`${kind} ${id}`, ...endings] };
}

const byClue = (all: readonly Unmatched[]) =>
  groupBy(
    all.flatMap((each) => each.clues.map((clue) => ({ clue, each }))),
    ({ clue }) => clue,
  );

/** The pairs that share an ID or the end of their address, which nothing else on either side has. */
function pairUp(olds: readonly Unmatched[], news: readonly Unmatched[]): { old: Unmatched; next: Unmatched }[] {
  const oldsByClue = byClue(olds);
  const newsByClue = byClue(news);
  const pairs = olds.flatMap((old) => {
    const clue = old.clues.find((each) => oldsByClue.get(each)?.length === 1 && newsByClue.get(each)?.length === 1);
    const next = clue === undefined ? undefined : newsByClue.get(clue)?.[0].each;
    const isOtherObject = old.id !== undefined && next?.id !== undefined && old.id !== next.id;
    return next && !isOtherObject ? { old, next } : [];
  });
  return [...groupBy(pairs, ({ next }) => next).values()].flatMap((rivals) => (rivals.length === 1 ? rivals : []));
}

/** Two addresses without the end that they share. */
function prefixesThatDiffer(old: readonly string[], next: readonly string[]): { from: string; to: string } {
  let shared = 0;
  while (shared < old.length && old.at(-1 - shared) === next.at(-1 - shared)) shared++;
  return { from: textOf(old.slice(0, old.length - shared)), to: textOf(next.slice(0, next.length - shared)) };
}

/** The values of `map` that would give a place to old objects which have none. They are only ever proposed. */
export function proposeMap(analysis: Analysis, { candidates, lacking }: Selection): Record<string, string> {
  const olds = candidates.flatMap((each) =>
    each.old && !hasTarget(analysis, each) ? unmatched(each.old.address, kindOf(each.subject), valueOf(each.id)) : [],
  );
  if (olds.length === 0) return {};
  const news = lacking.flatMap((each) => {
    const resource = analysis.graph.resource(each.address);
    const isFree = resource instanceof ConfiguredResource && isTaken(analysis, each) === "no";
    return isFree ? unmatched(each.path, kindOf(resource), valueOf(idOfResource(analysis, resource))) : [];
  });
  const moves = pairUp(olds, news).map(({ old, next }) => ({
    ...prefixesThatDiffer(old.steps, next.steps),
    whole: [textOf(old.steps), textOf(next.steps)] as const,
  }));

  // A prefix must not carry off an object that has its place, or one that no pair speaks for.
  const paired = new Set(moves.map(({ whole }) => whole[0]));
  const others = candidates.flatMap(({ old }) => (old && !paired.has(old.text) ? old.text : []));
  const occupied = new Set(others.flatMap(prefixesOf));
  const below = groupBy(
    moves.flatMap((move) => prefixesOf(move.whole[0]).map((prefix) => ({ prefix, move }))),
    ({ prefix }) => prefix,
  );
  const entries = [...groupBy(moves, ({ from }) => from)].flatMap(([from, same]) => {
    const { to } = same[0];
    const agree = below.get(from)?.every(({ move }) => move.from === from && move.to === to);
    return agree && !occupied.has(from) ? [[from, to] as const] : same.map(({ whole }) => whole);
  });
  return Object.fromEntries(entries);
}
