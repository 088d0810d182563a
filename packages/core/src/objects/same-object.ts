import { valueOf, type Json } from "../model/fact.js";
import type { Graph } from "../model/graph.js";
import type { StateObject } from "../model/resource.js";
import { keyOf, kindOf, type ObjectKey, type ObjectReference } from "./object-key.js";

/** Whether two objects lie in one region, account and so on. Undefined where a place is in doubt. */
export function isSamePlace(one: ObjectKey, other: ObjectKey): boolean | undefined {
  if (one.subject.declaration?.global) return true;
  const placeOf = ({ places, provider }: ObjectKey, dimension: string): string | undefined =>
    places.has(dimension) ? places.get(dimension) : valueOf(provider.scope(dimension));
  // An empty address stands for a configuration that is out of sight.
  const isOneProvider = one.provider.address !== "" && one.provider.address === other.provider.address;
  // Two configurations may differ in a dimension that the ID says nothing of, such as the account.
  const scopes = isOneProvider ? [] : Object.keys(one.provider.declaration?.scopes ?? {});
  const dimensions = new Set([...one.places.keys(), ...other.places.keys(), ...scopes]);

  let isInDoubt = dimensions.size === 0;
  for (const dimension of dimensions) {
    const here = placeOf(one, dimension);
    const there = placeOf(other, dimension);
    if (here === undefined || there === undefined) isInDoubt = true;
    else if (here !== there) return false;
  }
  return isOneProvider || !isInDoubt ? true : undefined;
}

/** What the attributes that the pack calls unique say. One that either side lacks says nothing. */
function haveSameUniqueAttribute(one: StateObject, other: StateObject): boolean | undefined {
  for (const path of one.provider.declaration?.uniqueAttributes ?? []) {
    const here = valueOf(one.get(path));
    const there = valueOf(other.get(path));
    if (here !== undefined && there !== undefined) return here === there;
  }
  return undefined;
}

/** Whether two values hold different text at one path. Numbers and switches are too often kept in state alone. */
function contradict(one: Json | undefined, other: Json | undefined): boolean {
  if (typeof one === "string" && typeof other === "string") return one !== "" && other !== "" && one !== other;
  if (typeof one !== "object" || typeof other !== "object" || !one || !other) return false;
  const members = new Map<string, Json>(Object.entries(other));
  return Object.entries<Json>(one).some(([key, member]) => contradict(member, members.get(key)));
}

/** Two readings of one object agree on all that both hold, but for what the configuration is about to set. */
function haveSameAttributes(one: StateObject, other: StateObject, graph: Graph): boolean {
  const beingSet = [one, other].flatMap(({ address }) => {
    const change = graph.change(address);
    return change?.importing ? change.changed : [];
  });
  return one
    .names()
    .every((name) => beingSet.includes(name) || !contradict(valueOf(one.json(name)), valueOf(other.json(name))));
}

function compareKeys(one: ObjectKey, other: ObjectKey, sharesName: boolean, graph: Graph): boolean | undefined {
  const here = one.subject;
  const there = other.subject;
  if (here.kind !== "state" || there.kind !== "state") return sharesName && isSamePlace(one, other);
  if (!sharesName && (one.stateId === undefined || one.stateId !== other.stateId)) return false;

  const byUniqueAttribute = haveSameUniqueAttribute(here, there);
  if (byUniqueAttribute !== undefined) return byUniqueAttribute;
  const byPlace = isSamePlace(one, other);
  const isNamedByPack = sharesName && here.declaration?.id !== undefined;
  if (byPlace === false || (byPlace && isNamedByPack)) return byPlace;
  if (here.type === there.type) return haveSameAttributes(here, there, graph) || (isNamedByPack && undefined);
  // Two types share few attributes. What the cloud assigned as an ID is no coincidence, though.
  return isNamedByPack && [here, there].some(hasAssignedId) ? true : undefined;
}

const hasAssignedId = ({ declaration }: StateObject): boolean =>
  Object.values(declaration?.id?.parts ?? {}).some((part) => part?.assigned);

/** The one notion of "the same object". Undefined where two have one name, and may lie in different places. */
export function isSameObject(one: ObjectReference, other: ObjectReference, graph: Graph): boolean | undefined {
  const here = keyOf(one, graph);
  const there = keyOf(other, graph);
  if (!here || !there || kindOf(here.subject) !== kindOf(there.subject)) return false;
  const sharesName = here.names.some((name) => there.names.includes(name));
  return compareKeys(here, there, sharesName, graph);
}
