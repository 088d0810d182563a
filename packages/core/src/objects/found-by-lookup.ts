import { valueOf, type Fact, type Json } from "../model/fact.js";
import type { Graph } from "../model/graph.js";
import type { Resource, StateObject } from "../model/resource.js";
import type { Subject } from "../model/subject.js";
import { isObject } from "../source/document.js";
import { groupBy } from "../source/group-by.js";
import { remember } from "../source/once.js";

/** One value that a lookup searches by. */
interface Criterion {
  readonly path: string;
  readonly fact: Fact<Json>;
  /** The same value of an object in state. */
  read(object: Subject): Fact<Json>;
}

/** What the lookup of a resource searches by: the arguments that its pack reads to write it. */
function criteriaOf(resource: Resource, graph: Graph): Criterion[] {
  const criteria: Criterion[] = [];
  const noting =
    <T extends Json>(read: (subject: Subject, path: string) => Fact<T>) =>
    (path: string): Fact<T> => {
      const fact = read(resource.planned, path);
      if (fact.kind !== "absent") criteria.push({ path, fact, read: (object) => read(object, path) });
      return fact;
    };
  const watched: Subject = {
    kind: resource.kind,
    address: resource.address,
    type: resource.type,
    provider: resource.provider,
    get planned() {
      return watched;
    },
    names: () => resource.names(),
    items: (path) => resource.items(path),
    entries: (path) => resource.entries(path),
    blocks: (type) => resource.blocks(type),
    at: (path) => resource.at(path),
    attribute: (name) => resource.attribute(name),
    get: noting((subject, path) => subject.get(path)),
    json: noting((subject, path) => subject.json(path)),
  };
  return resource.declaration?.lookup?.(watched, graph) ? criteria : [];
}

/** A search by tags also finds an object that has more of them. */
function satisfies(stored: Json | undefined, wanted: Json): boolean {
  if (!isObject(stored) || !isObject(wanted)) return JSON.stringify(stored) === JSON.stringify(wanted);
  return Object.entries(wanted).every(([key, value]) => satisfies(stored[key], value));
}

/** A criterion's value. A parent's cloud-assigned attribute is that of the object which state holds for the parent. */
function wantedBy({ fact }: Criterion, graph: Graph): Json | undefined {
  if (fact.kind !== "unknown") return valueOf(fact);
  const [hole, more] = fact.pieces ?? [];
  if (typeof hole !== "object" || !("address" in hole) || more !== undefined) return undefined;
  const parent = graph.resource(hole.address);
  const [holder] = parent ? graph.holdersOf(parent) : [];
  return holder && valueOf(holder.get(hole.attribute));
}

const indexes = () => new Map<string, Map<string, StateObject[]>>();

/** Of the objects of one kind in state, those that the resource's lookup would find, wherever they lie. */
export function foundByLookup(resource: Resource, objects: readonly StateObject[], graph: Graph): StateObject[] {
  if (objects.length === 0) return [];
  const criteria = criteriaOf(resource, graph).map((each) => ({ ...each, wanted: wantedBy(each, graph) }));
  if (criteria.length === 0 || criteria.some(({ wanted }) => wanted === undefined)) return [];

  // An index for each value keeps the search linear. The shortest list is the one to go through.
  const shortlists = criteria.map(({ path, read, wanted }) => {
    if (typeof wanted !== "string") return objects;
    const textOf = (object: StateObject) => JSON.stringify(valueOf(read(object)));
    const index = remember(graph.memo(indexes), `${resource.type} ${path}`, () => groupBy(objects, textOf));
    return index.get(JSON.stringify(wanted)) ?? [];
  });
  const shortest = shortlists.reduce((one, other) => (other.length < one.length ? other : one));
  return shortest.filter((object) =>
    criteria.every(({ read, wanted = null }) => satisfies(valueOf(read(object)), wanted)),
  );
}
