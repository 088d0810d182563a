import type { JsonObject } from "../source/document.js";
import { groupBy } from "../source/group-by.js";
import { LIMITS } from "../source/limits.js";

type Pair = readonly [path: string, value: unknown];

function expand(pairs: readonly Pair[], depth: number): unknown {
  const marker = pairs.find(([path]) => path === "#" || path === "%")?.[0];
  const members = pairs.filter(([path]) => path !== marker);
  // A map's keys may hold dots, and its values are never nested.
  if (marker === "%" || depth > LIMITS.nesting) return Object.fromEntries(members);
  const entries = [...groupBy(members, ([path]) => path.split(".", 1)[0])].map(([name, group]): Pair => {
    const leaf = group.find(([path]) => path === name);
    const below = group.map(([path, value]): Pair => [path.slice(name.length + 1), value]);
    return [name, leaf ? leaf[1] : expand(below, depth + 1)];
  });
  if (marker !== "#") return Object.fromEntries(entries);
  return entries.sort(([a], [b]) => Number(a) - Number(b)).map(([, value]) => value);
}

/** Nests attributes that are stored flat, as in version 3: `tags.%`, `tags.Name`, `ingress.#`, `ingress.0.port`. */
export const expandFlatmap = (flat: JsonObject): JsonObject => expand(Object.entries(flat), 0) as JsonObject;
