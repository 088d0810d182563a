// An object of an old state may go to another type that manages the same objects, such as one that was renamed.
import { buildId } from "../id/build-id.js";
import { assignedAttributes } from "../id/imported-attributes.js";
import { unknown, type Fact } from "../model/fact.js";
import type { Resource, StateObject } from "../model/resource.js";

/** A name that is equal for the types between which an object can be handed over. */
export function kindOf({ type, declaration }: Resource | StateObject): string {
  const shared = declaration?.manages;
  // Types that name their objects in ways of their own may each manage only a part of what the other does.
  return shared && !shared.names ? shared.kind : type;
}

/** The ID under which a resource imports an object that state holds as another type. */
export function idAsType(object: StateObject, { type, declaration }: Resource): Fact {
  // Unless the old type is imported by it too, an attribute such as `id` may hold something else there.
  const proven = assignedAttributes(object.declaration).map(([attribute]) => attribute);
  const lacking = assignedAttributes(declaration).find(([attribute]) => !proven.includes(attribute));
  if (declaration?.id && !lacking) return buildId(declaration.id, object);
  return unknown(`the state of ${object.type} does not hold the ID of ${type}`, "Give the ID with --ids FILE.");
}
