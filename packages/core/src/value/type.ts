import type { Value } from "./value.js";

/** A type of Terraform's language. `dynamic` is `any`. */
export type Type =
  | { readonly kind: "string" | "number" | "bool" | "dynamic" }
  | { readonly kind: "list" | "set" | "map"; readonly element: Type }
  | { readonly kind: "tuple"; readonly elements: readonly Type[] }
  | {
      readonly kind: "object";
      readonly attributes: ReadonlyMap<string, Type>;
      /** In a type constraint: the attributes marked `optional()`, each with its default if it has one. */
      readonly optional?: ReadonlyMap<string, Value | undefined>;
    };

export const STRING: Type = { kind: "string" };
export const NUMBER: Type = { kind: "number" };
export const BOOL: Type = { kind: "bool" };
export const DYNAMIC: Type = { kind: "dynamic" };

export const listOf = (element: Type): Type => ({ kind: "list", element });
export const setOf = (element: Type): Type => ({ kind: "set", element });
export const mapOf = (element: Type): Type => ({ kind: "map", element });

/** Whether a type or value is a string, number or bool. */
export const isPrimitive = ({ kind }: Pick<Type | Value, "kind">): boolean =>
  kind === "string" || kind === "number" || kind === "bool";

/** The types directly within a type. */
export function innerTypes(type: Type): readonly Type[] {
  if (type.kind === "tuple") return type.elements;
  if (type.kind === "object") return [...type.attributes.values()];
  return "element" in type ? [type.element] : [];
}

/** Whether `any` occurs in a type. */
export const hasDynamic = (type: Type): boolean => type.kind === "dynamic" || innerTypes(type).some(hasDynamic);

/** Whether two types are the same, `optional()` aside. */
export function sameType(a: Type, b: Type): boolean {
  if (a === b) return true;
  if (a.kind !== b.kind) return false;
  if (a.kind === "object" && b.kind === "object") {
    if (a.attributes.size !== b.attributes.size) return false;
    for (const [name, type] of a.attributes) {
      const other = b.attributes.get(name);
      if (!other || !sameType(type, other)) return false;
    }
    return true;
  }
  const left = innerTypes(a);
  const right = innerTypes(b);
  return left.length === right.length && left.every((type, index) => sameType(type, right[index] ?? type));
}

/** A kind of type or value with its article, for a message: "a string", "an object". */
export function describeKind({ kind }: Pick<Type | Value, "kind">): string {
  if (kind === "object" || kind === "lazy") return "an object";
  if (kind === "dynamic" || kind === "unknown") return "a value";
  return kind === "null" ? "null" : `a ${kind}`;
}
