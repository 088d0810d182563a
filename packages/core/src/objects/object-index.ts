import type { Graph } from "../model/graph.js";
import { remember } from "../source/once.js";
import { keyOf, type ObjectKey, type ObjectReference } from "./object-key.js";

/** Objects of one name in more places than this are not compared any further, which keeps a check linear. */
const MOST_NAMESAKES = 100;

const namesIn = (key: ObjectKey | undefined): string[] => (key ? key.names.concat(key.stateId ?? []) : []);

/** Finds, among some imports or objects, those that share a name with another. Only they can be the same object. */
export function indexByName<T extends ObjectReference>(
  items: Iterable<T>,
  graph: Graph,
): (reference: ObjectReference) => T[] {
  const byName = new Map<string, T[]>();
  for (const item of items) {
    for (const name of namesIn(keyOf(item, graph))) {
      const namesakes = remember(byName, name, () => []);
      if (namesakes.length < MOST_NAMESAKES) namesakes.push(item);
    }
  }
  return (reference) => [...new Set(namesIn(keyOf(reference, graph)).flatMap((name) => byName.get(name) ?? []))];
}
