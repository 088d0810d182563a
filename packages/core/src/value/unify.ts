import { DYNAMIC, innerTypes, isPrimitive, sameType, type Type } from "./type.js";

/** Among unlike types, the first of these kinds that all convert to is taken. */
const PREFERENCE: readonly Type["kind"][] = [
  "string",
  "number",
  "bool",
  "list",
  "map",
  "tuple",
  "object",
  "set",
  "dynamic",
];

/** The one type that values of all these types convert to, as in a conditional or a list. */
export function unify(all: readonly Type[]): Type | undefined {
  const [first] = all;
  if (!first || all.every((type) => sameType(type, first))) return first;
  const types = [...new Set(all)];
  const kinds = new Set(types.map(({ kind }) => kind));
  const hasAny = kinds.delete("dynamic");
  const [kind = "dynamic"] = kinds;
  if (kinds.size === 1 && !isPrimitive({ kind })) {
    if (hasAny) return DYNAMIC;
    if (kind === "list" || kind === "set" || kind === "map") return asCollection(kind, types);
    return kind === "tuple" ? unifyTuples(types) : unifyObjects(types);
  }
  if (kinds.has("object") && kinds.has("tuple")) return undefined;
  for (const [collection, structure] of [
    ["map", "object"],
    ["list", "tuple"],
  ] as const) {
    if (kinds.size !== 2 || !kinds.has(collection) || !kinds.has(structure)) continue;
    const folded = asCollection(
      collection,
      types.filter((type) => type.kind === structure),
    );
    const unified = folded && unify([folded, ...types.filter((type) => type.kind !== structure)]);
    if (unified?.kind === collection) return unified;
  }
  types.sort((a, b) => PREFERENCE.indexOf(a.kind) - PREFERENCE.indexOf(b.kind));
  // Trying every candidate would be quadratic, so only the first few of each kind are.
  const candidates = types.filter((type, index) => types[index - 4]?.kind !== type.kind);
  return candidates.find((candidate) => types.every((type) => convertible(type, candidate)));
}

function asCollection(kind: "list" | "set" | "map", types: readonly Type[]): Type | undefined {
  const element = unify(types.flatMap(innerTypes));
  const collection = element && { kind, element };
  return collection && types.every((type) => convertible(type, collection)) ? collection : undefined;
}

function unifyTuples(types: readonly Type[]): Type | undefined {
  const rows = types.map(innerTypes);
  const [first = []] = rows;
  if (rows.some((row) => row.length !== first.length)) return asCollection("list", types);
  const elements = first.map((type, index) => unify(rows.map((row) => row[index] ?? type)));
  return elements.every((type) => type !== undefined) ? { kind: "tuple", elements } : undefined;
}

function unifyObjects(types: readonly Type[]): Type | undefined {
  const rows = types.flatMap((type) => (type.kind === "object" ? [type.attributes] : []));
  const names = [...(rows[0]?.keys() ?? [])];
  if (rows.some((row) => row.size !== names.length || names.some((name) => !row.has(name)))) {
    return asCollection("map", types);
  }
  const attributes = new Map<string, Type>();
  for (const name of names) {
    const type = unify(rows.map((row) => row.get(name) ?? DYNAMIC));
    if (!type) return undefined;
    attributes.set(name, type);
  }
  return { kind: "object", attributes };
}

/** Whether some values of one type convert to another. */
export function convertible(from: Type, to: Type): boolean {
  if (from === to || from.kind === "dynamic" || to.kind === "dynamic") return true;
  if (isPrimitive(from) || isPrimitive(to)) {
    return (
      isPrimitive(from) && isPrimitive(to) && (from.kind === to.kind || from.kind === "string" || to.kind === "string")
    );
  }
  if ((from.kind === "object" || from.kind === "map") !== (to.kind === "object" || to.kind === "map")) return false;
  const inner = innerTypes(from);
  if ("element" in to) {
    const element = to.element.kind === "dynamic" && inner.length > 0 ? unify(inner) : to.element;
    if (element?.kind === "dynamic" && from.kind === "tuple") return inner.every(({ kind }) => kind === "dynamic");
    return element !== undefined && inner.every((type) => convertible(type, element));
  }
  if (to.kind === "tuple") {
    const fits = (type: Type, index: number): boolean => convertible(inner[index] ?? type, type);
    return from.kind === "tuple" && inner.length === to.elements.length && to.elements.every(fits);
  }
  if (to.kind !== "object") return false;
  return [...to.attributes].every(([name, type]) => {
    const source = from.kind === "object" ? from.attributes.get(name) : inner[0];
    const optional = to.optional?.has(name) === true;
    return source ? convertible(source, type) || (optional && from.kind === "map") : optional;
  });
}
