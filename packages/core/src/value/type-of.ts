import { remember } from "../source/once.js";
import { BOOL, DYNAMIC, NUMBER, STRING, type Type } from "./type.js";
import { isSequence, type Value } from "./value.js";

const structures = new WeakMap<object, Type>();

/** A value's type. That of a lazy value is `any`. */
export function typeOf(value: Value): Type {
  switch (value.kind) {
    case "string":
      return STRING;
    case "number":
      return NUMBER;
    case "bool":
      return BOOL;
    case "lazy":
      return DYNAMIC;
    case "null":
    case "unknown":
      return value.type;
    case "list":
    case "set":
    case "map":
      return { kind: value.kind, element: value.element ?? DYNAMIC };
    default: {
      const content = isSequence(value) ? value.items : value.entries;
      let type = structures.get(content);
      if (!type) {
        type = isSequence(value)
          ? { kind: "tuple", elements: value.items.map(typeOf) }
          : { kind: "object", attributes: new Map(Array.from(value.entries, ([name, each]) => [name, typeOf(each)])) };
        structures.set(content, type);
      }
      return type;
    }
  }
}

const plainTypes = new WeakMap<Type, Type>();

/** The type of the values that meet a constraint: the same, without `optional()`. */
export function withoutOptional(type: Type): Type {
  if (type.kind === "tuple") return { kind: "tuple", elements: type.elements.map(withoutOptional) };
  if ("element" in type) return { kind: type.kind, element: withoutOptional(type.element) };
  if (type.kind !== "object") return type;
  return remember(plainTypes, type, (): Type => {
    const attributes = new Map(Array.from(type.attributes, ([name, each]) => [name, withoutOptional(each)]));
    return { kind: "object", attributes };
  });
}
