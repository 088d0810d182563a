import type { Graph } from "../model/graph.js";
import { remember } from "../source/once.js";
import { searchNamesOf, type ObjectReference } from "./object-key.js";

/** Objects of one name in more places than this are not compared any further, which keeps a check linear. */
const MOST_NAMESAKES = 100;

/** Finds, among some imports or objects, those that share a name with another. Only they can be the same object. */
export function indexByName<T extends ObjectReference>(
  items: Iterable<T>,
  graph: Graph,
): (reference: ObjectReference) => T[] {
  const byName = new Map<string, T[]>();
  for (const item of items) {
    for (const name of searchNamesOf(item, graph)) {
      const namesakes = remember(byName, name, () => []);
      if (namesakes.length < MOST_NAMESAKES) namesakes.push(item);
    }
  }
  return (reference) => [...new Set(searchNamesOf(reference, graph).flatMap((name) => byName.get(name) ?? []))];
}

/** Those of some imports or objects that share a name with another, in their order. */
export function withNamesakes<T extends ObjectReference>(items: readonly T[], graph: Graph): Set<T> {
  const firstByName = new Map<string, T>();
  const sharing = new Set<T>();
  for (const item of items) {
    for (const name of searchNamesOf(item, graph)) {
      const first = firstByName.get(name);
      if (!first) firstByName.set(name, item);
      else if (first !== item) sharing.add(first).add(item);
    }
  }
  return new Set(items.filter((item) => sharing.has(item)));
}
