import { valueOf } from "../model/fact.js";
import type { Graph } from "../model/graph.js";
import type { IdParts } from "../model/id-grammar.js";
import type { Import } from "../model/import.js";
import type { Placement } from "../model/type-declaration.js";
import { remember } from "../source/once.js";

/** The parts of a known ID, or the attributes of a known identity. */
export function partsOf({ parts, identity }: Import): IdParts | undefined {
  if (identity.kind !== "known") return parts;
  const texts = Object.entries(identity.value).flatMap(([name, value]) =>
    typeof value === "object" ? [] : [[name, String(value)] as const],
  );
  return Object.fromEntries(texts);
}

const cache = (): Map<Import, readonly Placement[]> => new Map();

/** Where an import looks for its object, in each dimension that its pack declares. */
export function placementsOf(target: Import, graph: Graph): readonly Placement[] {
  return remember(graph.memo(cache), target, () => {
    const parts = partsOf(target);
    return (parts && target.resource.declaration?.locate?.(target.resource.planned, parts, valueOf(target.id))) ?? [];
  });
}
