import { buildId } from "../id/build-id.js";
import { identityOf, valueOf } from "../model/fact.js";
import type { Graph } from "../model/graph.js";
import type { IdParts } from "../model/id-grammar.js";
import type { Import } from "../model/import.js";
import type { ProviderConfig } from "../model/provider-config.js";
import type { StateObject } from "../model/resource.js";
import type { Placement } from "../model/type-declaration.js";
import { partsOf, placementsOf } from "./placements.js";

/** An object's name within its type, and where it is. */
export interface ObjectKey {
  readonly name: string;
  readonly placements: readonly Placement[];
  /** Its place in one dimension, where that is known. */
  placeOf(placement: Placement): string | undefined;
  readonly provider: ProviderConfig;
  readonly isGlobal: boolean | undefined;
}

/** The parts that are no places, so that a short ID and a full one have one name. */
function nameOf(
  type: string,
  id: string | undefined,
  parts: IdParts,
  placements: readonly Placement[],
): string | undefined {
  let name = "";
  const names = Object.keys(parts);
  for (const part of names.length > 1 ? names.sort() : names) {
    const value = parts[part];
    if (value !== undefined && !placements.some((placement) => placement.name === part)) name += `\0${part}\0${value}`;
  }
  return name === "" ? id && `${type} ${id}` : type + name;
}

const whereLookedUp = ({ lookedUp }: Placement): string | undefined => valueOf(lookedUp);
const whereStored = ({ named, configured }: Placement): string | undefined => named ?? valueOf(configured);

/** The object that an import names. */
export function importedObject(target: Import, graph: Graph): ObjectKey | undefined {
  const { resource, provider, id } = target;
  if (resource.declaration?.logical || provider.address === "") return undefined;
  const placements = placementsOf(target, graph);
  const name = nameOf(
    resource.type,
    id.kind === "known" ? id.value : identityOf(id),
    partsOf(target) ?? {},
    placements,
  );
  return name
    ? { name, placements, placeOf: whereLookedUp, provider, isGlobal: resource.declaration?.global }
    : undefined;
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
  const name = nameOf(object.type, id, parts ?? {}, placements);
  return name
    ? { name, placements, placeOf: whereStored, provider: object.provider, isGlobal: declaration?.global }
    : undefined;
}

/** Whether two keys of one name are proven to be one object: no place differs, and none is in doubt. */
export function isSameObject(a: ObjectKey, b: ObjectKey): boolean {
  const isOneProvider = a.provider.address === b.provider.address;
  const agree = (one: string | undefined, other: string | undefined): boolean =>
    one === undefined || other === undefined ? isOneProvider : one === other;
  const placeIn = (key: ObjectKey, name: string): string | undefined => {
    const placement = key.placements.find((each) => each.name === name);
    return placement ? key.placeOf(placement) : valueOf(key.provider.scope(name));
  };
  if (!a.placements.every(({ name }) => agree(placeIn(a, name), placeIn(b, name)))) return false;
  if (isOneProvider || a.isGlobal) return true;
  // Two configurations may differ in a dimension that the ID says nothing of, such as the account.
  const scopes = Object.keys(a.provider.declaration?.scopes ?? {});
  return a.placements.length > 0 && scopes.every((name) => agree(placeIn(a, name), placeIn(b, name)));
}
