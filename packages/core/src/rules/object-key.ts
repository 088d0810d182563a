import { buildId } from "../id/build-id.js";
import { identityOf, valueOf } from "../model/fact.js";
import type { Graph } from "../model/graph.js";
import type { IdParts } from "../model/id-grammar.js";
import type { Import } from "../model/import.js";
import type { ProviderConfig } from "../model/provider-config.js";
import type { Resource, StateObject } from "../model/resource.js";
import { partsOf, placementsOf } from "./placements.js";

/** An object's name within its type, and where it is. A place that is not known is undefined. */
export interface ObjectKey {
  readonly name: string;
  readonly places: ReadonlyMap<string, string | undefined>;
  readonly provider: ProviderConfig;
  readonly isGlobal: boolean;
}

function keyOf(
  { type, declaration }: Resource | StateObject,
  id: string | undefined,
  parts: IdParts | undefined,
  places: [string, string | undefined][],
  provider: ProviderConfig,
): ObjectKey | undefined {
  const own = Object.entries(parts ?? {}).filter(
    ([name, value]) => value !== undefined && !places.some(([place]) => place === name),
  );
  const name = own.length > 0 ? JSON.stringify(own.sort()) : id;
  return name === undefined
    ? undefined
    : { name: `${type} ${name}`, places: new Map(places), provider, isGlobal: Boolean(declaration?.global) };
}

/** The object that an import names. */
export function importedObject(target: Import, graph: Graph): ObjectKey | undefined {
  const { resource, provider, id } = target;
  if (resource.declaration?.logical || provider.address === "") return undefined;
  const places = placementsOf(target, graph).map(({ name, lookedUp }): [string, string | undefined] => [
    name,
    valueOf(lookedUp),
  ]);
  return keyOf(resource, identityOf(id), partsOf(target), places, provider);
}

/** The import ID of an object in state. With no grammar, its `id` is all there is to compare. */
export function storedId(object: StateObject): string | undefined {
  const grammar = object.declaration?.id;
  return valueOf(grammar ? buildId(grammar, object) : object.get("id"));
}

/** The object that state holds. */
export function storedObject(object: StateObject): ObjectKey | undefined {
  const { declaration } = object;
  const id = declaration?.logical ? undefined : storedId(object);
  const parts = id === undefined ? undefined : declaration?.id?.parse(id);
  const placements = (parts && declaration?.locate?.(object, parts, id)) ?? [];
  const places = placements.map(({ name, named, configured }): [string, string | undefined] => [
    name,
    named ?? valueOf(configured),
  ]);
  return keyOf(object, id, parts, places, object.provider);
}

/** Whether two keys of one name are proven to be one object: no place differs, and none is in doubt. */
export function isSameObject(a: ObjectKey, b: ObjectKey): boolean {
  const agree = (one: string | undefined, other: string | undefined): boolean =>
    one === undefined || other === undefined ? a.provider === b.provider : one === other;
  if (![...a.places].every(([name, place]) => agree(place, b.places.get(name)))) return false;
  if (a.provider.address === b.provider.address || a.isGlobal) return true;
  // Two configurations may differ in a dimension that the ID says nothing of, such as the account.
  const others = Object.keys(a.provider.declaration?.scopes ?? {}).filter((name) => !a.places.has(name));
  return (
    a.places.size > 0 && others.every((name) => agree(valueOf(a.provider.scope(name)), valueOf(b.provider.scope(name))))
  );
}
