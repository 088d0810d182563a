import { buildId } from "../id/build-id.js";
import { identityOf, valueOf, type Fact } from "../model/fact.js";
import type { Graph } from "../model/graph.js";
import type { IdParts } from "../model/id-grammar.js";
import type { Import } from "../model/import.js";
import type { ProviderConfig } from "../model/provider-config.js";
import type { Resource, StateObject } from "../model/resource.js";
import type { Placement } from "../model/type-declaration.js";
import { remember } from "../source/once.js";
import { partsOf, placementsOf } from "./placements.js";

/** Anything that stands for an object in the cloud. */
export type ObjectReference = Import | Resource | StateObject;

/** What an object is called, and where it is. */
export interface ObjectKey {
  readonly subject: Resource | StateObject;
  /** Two objects that share a name and lie in one place are the same object. */
  readonly names: readonly string[];
  /** The `id` that state holds. Different objects may share it, so it only says which to compare. */
  readonly stateId: string | undefined;
  /** By dimension, such as `region`, where it is. Undefined where that is not known. */
  readonly places: ReadonlyMap<string, string | undefined>;
  readonly provider: ProviderConfig;
}

/** The name of a kind of object. Types that manage the same objects have one. */
export const kindOf = ({ type, declaration }: Resource | StateObject): string => declaration?.manages?.kind ?? type;

/** An ID's parts that are no places, so that a short ID and a full one give one name. */
function nameInId(id: Fact, parts: IdParts, placements: readonly Placement[]): string | undefined {
  let name = "";
  const names = Object.keys(parts);
  for (const part of names.length > 1 ? names.sort() : names) {
    const value = parts[part];
    if (value !== undefined && !placements.some((placement) => placement.name === part)) name += `\0${part}\0${value}`;
  }
  return name || identityOf(id);
}

function namesOf(subject: Resource | StateObject, id: Fact, parts: IdParts, placements: readonly Placement[]) {
  const names = [nameInId(id, parts, placements)];
  const shared = subject.declaration?.manages?.names?.(subject.planned);
  if (shared) {
    // A type whose ID is one bare part may share that with the others, as a security group rule's own ID.
    const bare = Object.values(parts);
    names.push(...shared.map(identityOf), bare.length === 1 ? bare[0] : undefined);
  }
  const kind = kindOf(subject);
  return names.filter(Boolean).map((name = "") => `${kind} ${name}`);
}

/** The import ID of an object in state. With no grammar, its `id` is all there is. */
export function storedId(object: StateObject): Fact {
  const grammar = object.declaration?.id;
  return grammar ? buildId(grammar, object) : object.get("id");
}

const namesInImport = (target: Import, graph: Graph): string[] =>
  namesOf(target.resource, target.id, partsOf(target) ?? {}, placementsOf(target, graph));

function keyOfImport(target: Import, graph: Graph): ObjectKey {
  const { resource, provider, id } = target;
  const names = namesInImport(target, graph);
  // An ID that a data source finds is that of the object which the resource describes.
  const described = id.kind === "unknown" ? keyOf(resource, graph) : undefined;
  if (described) return { ...described, names: [...names, ...described.names] };
  const places = new Map(placementsOf(target, graph).map(({ name, lookedUp }) => [name, valueOf(lookedUp)]));
  return { subject: resource, names, stateId: undefined, places, provider };
}

function keyOfSubject(subject: Resource | StateObject): ObjectKey {
  const { declaration, provider } = subject;
  const grammar = declaration?.id;
  const id = grammar ? buildId(grammar, subject) : subject.attribute("id");
  const text = valueOf(id);
  const parts = text === undefined ? undefined : grammar?.parse(text);
  // Without an ID, the arguments still say where the object belongs.
  const placements = declaration?.locate?.(subject.planned, parts ?? {}, parts ? text : undefined) ?? [];
  const stateId = subject.kind === "state" ? valueOf(subject.get("id")) : undefined;
  return {
    subject,
    names: namesOf(subject, id, parts ?? {}, placements),
    stateId: stateId && `${kindOf(subject)} ${stateId}`,
    places: new Map(placements.map(({ name, named, configured }) => [name, named ?? valueOf(configured)])),
    provider,
  };
}

const keys = (): Map<ObjectReference, ObjectKey | undefined> => new Map();

/** The key of the object that something stands for. Undefined where nothing stands behind it in the cloud. */
export function keyOf(reference: ObjectReference, graph: Graph): ObjectKey | undefined {
  return remember(graph.memo(keys), reference, () => {
    if ("kind" in reference) return reference.declaration?.logical ? undefined : keyOfSubject(reference);
    return reference.resource.declaration?.logical ? undefined : keyOfImport(reference, graph);
  });
}

/** All by which an object may be found. Most imports share none with any other, and then need no whole key. */
export function searchNamesOf(reference: ObjectReference, graph: Graph): readonly string[] {
  if (!("kind" in reference) && reference.id.kind !== "unknown") {
    return reference.resource.declaration?.logical ? [] : namesInImport(reference, graph);
  }
  const key = keyOf(reference, graph);
  return key ? key.names.concat(key.stateId ?? []) : [];
}
