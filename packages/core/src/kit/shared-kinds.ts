import type { SharedKind } from "../model/type-declaration.js";

/** The names of the objects that a resource or a state object manages. */
export type ObjectNames = NonNullable<SharedKind["names"]>;

/**
 * Types that manage the same objects: a list where they have the same IDs, or else each type with the way to name its
 * objects. The first type names the kind.
 */
export type SharingTypes = readonly string[] | Readonly<Record<string, ObjectNames>>;

const isList = (group: SharingTypes): group is readonly string[] => Array.isArray(group);

/** The types of a group. */
export const typesOf = (group: SharingTypes): readonly string[] => (isList(group) ? group : Object.keys(group));

/** The kind of object that a type shares with others, if one of the groups has it. */
export function sharedKindOf(groups: readonly SharingTypes[], type: string): SharedKind | undefined {
  const group = groups.find((each) => typesOf(each).includes(type));
  if (!group) return undefined;
  const [kind = type] = typesOf(group);
  return isList(group) ? { kind } : { kind, names: group[type] };
}
