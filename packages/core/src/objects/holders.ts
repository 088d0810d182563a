import type { Graph } from "../model/graph.js";
import type { Resource, StateObject } from "../model/resource.js";
import { groupBy } from "../source/group-by.js";
import { remember } from "../source/once.js";
import { foundByLookup } from "./found-by-lookup.js";
import { indexByName } from "./object-index.js";
import { keyOf, kindOf, type ObjectKey, type ObjectReference } from "./object-key.js";
import { isSameObject, isSamePlace } from "./same-object.js";

const objectsByKind = (graph: Graph) => groupBy([...graph.stateObjects(), ...graph.deposedObjects()], kindOf);
const indexesByKind = () => new Map<string, (reference: ObjectReference) => StateObject[]>();
const answers = () => new Map<ObjectReference, readonly StateObject[]>();

/** The resource whose arguments are all that says which object is meant, since no ID is at hand. */
function describedResource(reference: ObjectReference): Resource | undefined {
  if (!("kind" in reference)) return reference.id.kind === "unknown" ? reference.resource : undefined;
  return reference.kind === "resource" && reference.attribute("id").kind === "unknown" ? reference : undefined;
}

function search(reference: ObjectReference, key: ObjectKey, graph: Graph): StateObject[] {
  const kind = kindOf(key.subject);
  const objects = graph.memo(objectsByKind).get(kind) ?? [];
  const namesakes = remember(graph.memo(indexesByKind), kind, () => indexByName(objects, graph))(reference);
  const byName = namesakes.filter((object) => object !== reference && isSameObject(reference, object, graph));
  const resource = byName.length === 0 ? describedResource(reference) : undefined;
  if (!resource) return byName;

  const found = foundByLookup(resource, objects, graph).filter((object) => {
    const stored = keyOf(object, graph);
    return stored && isSamePlace(key, stored);
  });
  // A lookup that fits two objects fails, and so finds neither.
  return found.length === 1 ? found : [];
}

function searchOnce(reference: ObjectReference, graph: Graph): readonly StateObject[] {
  const known = graph.memo(answers);
  return remember(known, reference, () => {
    // A lookup asks for the holders of its parents, which in a cycle leads back here.
    known.set(reference, []);
    const key = keyOf(reference, graph);
    return key ? search(reference, key, graph) : [];
  });
}

/** The objects in state that are proven to be the one that an import, a resource or another object stands for. */
export function holdersOf(reference: ObjectReference, graph: Graph): readonly StateObject[] {
  const subject = "kind" in reference ? reference : reference.resource;
  return graph.memo(objectsByKind).has(kindOf(subject)) ? searchOnce(reference, graph) : [];
}
