import type { Graph } from "../model/graph.js";
import { groupBy } from "../source/group-by.js";
import { once } from "../source/once.js";
import { locate } from "../source/span.js";
import { textOf, type Entry } from "./read/entry.js";
import { typeAt } from "./read/log-address.js";
import type { Run } from "./read/run.js";
import { commandOf } from "./read/transcript.js";
import type { Signatures } from "./signatures.js";
import type { Surroundings } from "./surroundings.js";
import { suspectsOf, type Suspect } from "./suspects.js";

/** What an event is about. */
export interface Tie {
  readonly address?: string | undefined;
  readonly type?: string | undefined;
  readonly id?: string | undefined;
  /** The few types that it may be about, where nothing tells them apart. */
  readonly types?: readonly string[];
  /** It rests on elimination or on the error's wording. */
  readonly likely?: boolean;
  /** Further imports with the same error, which the engine prints once. */
  readonly also?: readonly string[];
}

/** What may be an ID in a message: anything quoted or bracketed, and any word that is not plain. */
const idsIn = (text: string): string[] => [
  ...[...text.matchAll(/"([^"]+)"|\(([^()"]+)\)|\[([^[\]]+)\]|'([^']+)'/g)].map((match) => match.slice(1).join("")),
  ...text.split(/[\s"'()]/).flatMap((word) => (/[^A-Za-z.,:]|:./.test(word) ? [word, word.replace(/[.,:]$/, "")] : [])),
];

const squashed = (text: string): string => text.toLowerCase().replace(/[^a-z]/g, "");

/** An importer's refusal spells out the form that it wants, in words close to the type's own. */
function likeness(text: string, type: string, around: Surroundings): number {
  const scores = (around.declaration(type)?.id?.forms ?? []).map((form) => {
    const parts = [...form.matchAll(/\{(\w+)\}/g)].map(([, name = ""]) => squashed(name));
    const named = parts.filter((part) => part !== "id" && text.includes(part));
    return named.join("").length - (parts.length - named.length);
  });
  return Math.max(0, ...scores);
}

function tieTo(suspects: readonly Suspect[], likely: boolean): Tie | undefined {
  const [first, ...others] = suspects;
  if (!first || others.some(({ type }) => type !== first.type)) return undefined;
  const { address, type, id } = first;
  if (others.length === 0) return { address, type, id, likely };
  const areAll = suspects.every(({ isStuck }) => isStuck);
  return areAll ? { address, type, id, likely: true, also: others.map((each) => each.address) } : { type, likely };
}

/** The import whose block holds a line. */
function importsByLine(graph: Graph): Map<string, string[]> {
  const places = graph
    .requests()
    .flatMap(({ address, at, toAt, idAt }) =>
      [at, toAt, idAt].flatMap((span) => (span ? { address, ...locate(span) } : [])),
    );
  const byLine = groupBy(places, ({ file, line }) => `${file}:${line}`);
  return new Map([...byLine].map(([place, found]) => [place, [...new Set(found.map(({ address }) => address))]]));
}

function tieDirectly({ address, id, type, file, line, run, kind }: Entry, graph: Graph | undefined): Tie | undefined {
  const [atLine, another] = file === undefined ? [] : (graph?.memo(importsByLine).get(`${file}:${line ?? 0}`) ?? []);
  const command = kind === "warning" ? undefined : commandOf(run);
  const named = address ?? command?.address ?? (another === undefined ? atLine : undefined);
  if (named === undefined) return file === undefined && kind !== "warning" && kind !== "notice" ? undefined : { type };
  const given = id ?? (named === command?.address ? command.id : run.activities.get(named)?.id);
  return { address: named, type: typeAt(named), id: given };
}

/** No more errors than this are compared with every type, and no more imports with one ID. */
const MOST_GUESSES = 200;
/** Words that more types than this share say nothing of the type. */
const MOST_TYPES = 3;

/** Ties each event of one run to an import. Providers seldom name it, so the ID, the type and what is left over tell. */
export function tieEvents(
  run: Run,
  entries: readonly Entry[],
  graph: Graph | undefined,
  around: Surroundings,
  { typesSaying }: Signatures,
): Map<Entry, Tie> {
  const ties = new Map<Entry, Tie>();
  const taken = new Set<string | undefined>();
  const pass = (find: (entry: Entry) => Tie | undefined, most = Infinity): void => {
    for (const entry of entries.filter((each) => !ties.has(each)).slice(0, most)) {
      const tie = find(entry);
      if (tie) ties.set(entry, tie);
      for (const address of [tie?.address, ...(tie?.also ?? [])]) taken.add(address);
    }
  };
  const isListed =
    [...run.activities.values()].some(({ stage }) => stage !== "done") || (graph?.requests().length ?? 0) > 0;
  const suspects = once(() => suspectsOf(run, graph, around));
  const byId = once(() => groupBy(suspects(), ({ id }) => id));
  const byType = once(() => groupBy(suspects(), ({ type }) => type));
  const narrowed = (found: readonly Suspect[]): Suspect[] => {
    const free = found.filter(({ address }) => !taken.has(address));
    return free.some(({ isStuck }) => isStuck) ? free.filter(({ isStuck }) => isStuck) : free;
  };
  const mostLike = (entry: Entry, found: readonly Suspect[]): Suspect[] => {
    const text = squashed(textOf(entry));
    const scored = [...groupBy(found, ({ type }) => type)].map(([type, group]) => ({
      group,
      score: likeness(text, type, around),
    }));
    const best = Math.max(1, ...scored.map(({ score }) => score));
    return scored.flatMap(({ group, score }) => (score === best ? group : []));
  };

  pass((entry) => tieDirectly(entry, graph));
  pass((entry) => {
    const found = narrowed([
      ...new Set(idsIn(textOf(entry)).flatMap((id) => byId().get(id)?.slice(0, MOST_GUESSES) ?? [])),
    ]);
    return tieTo(found, false) ?? tieTo(mostLike(entry, found), true);
  });
  pass((entry) => {
    const type = textOf(entry)
      .match(/\b[a-z\d]+_\w+/g)
      ?.find((word) => byType().has(word) || around.declaration(word));
    return type === undefined ? undefined : (tieTo(narrowed(byType().get(type) ?? []), false) ?? { type });
  }, MOST_GUESSES);
  const refusesId = (entry: Entry): boolean => /format|expected|invalid|pars|must|should/i.test(entry.heading);
  const bySpeech = (entry: Entry): Tie | undefined => {
    const types = typesSaying(textOf(entry));
    const tie = tieTo(narrowed(types.flatMap((type) => byType().get(type) ?? [])), true);
    if (tie !== undefined || isListed || types.length === 0 || types.length > MOST_TYPES) return tie;
    return types.length === 1 ? { type: types[0] } : { types };
  };
  pass(bySpeech, MOST_GUESSES);
  pass((entry) => tieTo(refusesId(entry) ? mostLike(entry, narrowed(suspects())) : [], true), MOST_GUESSES);
  const left = entries.filter((entry) => !ties.has(entry));

  if (left.length === 1 && isListed) pass(() => tieTo(narrowed(suspects()), suspects().length > 1));
  return ties;
}
