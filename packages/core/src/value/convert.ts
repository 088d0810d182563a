import { remember } from "../source/once.js";
import { identityOf } from "./identity.js";
import { asText } from "./inspect.js";
import { LayeredEntries } from "./layered-entries.js";
import { parseNumber } from "./number.js";
import { openElement, setValue } from "./set.js";
import { summarize, summarizeAll } from "./summary.js";
import { typeOf, withoutOptional } from "./type-of.js";
import { describeKind, DYNAMIC, hasDynamic, isPrimitive, sameType, type Type } from "./type.js";
import { convertible, unify } from "./unify.js";
import { derive, shapeOf } from "./unknown.js";
import {
  boolValue,
  isMapping,
  isSequence,
  listValue,
  mapValue,
  NULL,
  objectValue,
  stringValue,
  takenAsList,
  tupleValue,
  withMarks,
  type LazyValue,
  type MappingValue,
  type UnknownValue,
  type Value,
} from "./value.js";

const MIXED = "all elements must have the same type";

const mismatch = (value: Pick<Value | Type, "kind">, type: Type): string =>
  `${describeKind(type)} is required, not ${describeKind(value)}`;

/** Converts a value to a type, filling in `optional()` defaults. A string is the reason why it cannot be done. */
export function convert(value: Value, type: Type): Value | string {
  if (type.kind === "dynamic" || (type.kind === value.kind && isPrimitive(type))) return value;
  if (value.kind === "null") {
    return convertible(value.type, type)
      ? { ...value, type: resultType(value.type, type) }
      : mismatch(value.type, type);
  }
  if (value.kind === "unknown") return convertUnknown(value, type);
  const result = isPrimitive(type) ? toPrimitive(value, type) : toCollectionOnce(value, type);
  return typeof result === "string" ? result : withMarks(result, value.marks);
}

/** What a constraint's `any` stands for, where there is no element to tell. */
function resultType(from: Type, to: Type): Type {
  if (to.kind === "dynamic") return from;
  if ("element" in to && "element" in from) return { kind: to.kind, element: resultType(from.element, to.element) };
  return withoutOptional(to);
}

function convertUnknown(value: UnknownValue, type: Type): Value | string {
  if (value.type.kind !== "dynamic" && isPrimitive(value.type) !== isPrimitive(type)) return mismatch(value.type, type);
  if (type.kind === "string") return { ...value, type };
  return derive(value, resultType(value.type, type), value.refined);
}

function toPrimitive(value: Value, type: Type): Value | string {
  const text = type.kind === "string" || value.kind === "string" ? asText(value) : undefined;
  if (text === undefined) return mismatch(value, type);
  if (type.kind === "string") return stringValue(text);
  if (type.kind === "number") return parseNumber(text) ?? "a number is required, and the string is not one";
  if (text === "true" || text === "1") return boolValue(true);
  return text === "false" || text === "0"
    ? boolValue(false)
    : 'a bool is required, and the string is not "true" or "false"';
}

/** A smaller value is cheaper to convert again than to remember. */
const WORTH_KEEPING = 64;
const conversions = new WeakMap<object, WeakMap<Type, Map<string, Value | string>>>();

/** Each instance of a module may be given the same large value. They then share one converted copy. */
function toCollectionOnce(value: Value, type: Type): Value | string {
  if ((!isSequence(value) && !isMapping(value)) || summarize(value).size < WORTH_KEEPING)
    return toCollection(value, type);
  const byType = remember(conversions, isSequence(value) ? value.items : value.entries, () => new WeakMap());
  const byIdentity = remember(byType, type, () => new Map<string, Value | string>());
  return remember(byIdentity, identityOf(value), () => toCollection(value, type));
}

function toCollection(value: Value, type: Type): Value | string {
  if (type.kind === "object")
    return isMapping(value) || value.kind === "lazy" ? toObject(value, type) : mismatch(value, type);
  if (value.kind === "lazy" && type.kind === "map") return convert(shapeOf(value), type);
  if (value.kind === "lazy" && value.mayBeList) return toCollection(takenAsList(value), type);
  if (type.kind === "tuple") return toTuple(value, type);
  if (!("element" in type) || (!isSequence(value) && !isMapping(value))) return mismatch(value, type);
  if (isMapping(value) !== (type.kind === "map")) return mismatch(value, type);
  if (
    value.kind === type.kind &&
    (type.element.kind === "dynamic" || type.element === value.element) &&
    !needsDefaults(type)
  ) {
    return value;
  }
  const open = type.kind === "list" ? openElement(value) : undefined;
  if (open) return derive(open, resultType(typeOf(value), type), "not-null");
  if (
    value.kind === "tuple" &&
    type.element.kind === "dynamic" &&
    !summarize(value).vague &&
    !convertible(typeOf(value), type)
  ) {
    return MIXED;
  }
  if (isMapping(value) && value.entries instanceof LayeredEntries && !hasDynamic(type.element)) {
    const layers = convertLayers(value.entries, type);
    if (layers) return mapValue(layers, withoutOptional(type.element));
  }
  const converted = convertElements(isSequence(value) ? value.items : [...value.entries.values()], type.element);
  if (typeof converted === "string") return converted;
  const { items } = converted;
  const element = items.length > 0 ? converted.element : resultType(value.element ?? DYNAMIC, type.element);
  if (isSequence(value)) return type.kind === "set" ? setValue(items, element) : listValue(items, element);
  return mapValue(new Map(Array.from(value.entries.keys(), (key, index) => [key, items[index] ?? NULL])), element);
}

/** The large base of a `merge` stays shared. Undefined where a layer does not fit, which a covered entry may cause. */
function convertLayers({ base, top }: LayeredEntries, type: Type): LayeredEntries | undefined {
  const below = toCollectionOnce(objectValue(base), type);
  const above = toCollection(objectValue(top), type);
  if (typeof below === "string" || typeof above === "string" || !isMapping(below) || !isMapping(above))
    return undefined;
  return new LayeredEntries(below.entries, above.entries);
}

const needsDefaults = (type: Type): boolean =>
  "element" in type ? needsDefaults(type.element) : type.kind === "object" || type.kind === "tuple";

function convertEach(values: readonly Value[], typeAt: (index: number) => Type): Value[] | string {
  const items: Value[] = [];
  for (const value of values) {
    const index = items.length;
    // A value that is repeated stays shared, which keeps a doubling structure small.
    const repeated = value === values[index - 1] && typeAt(index) === typeAt(index - 1) ? items[index - 1] : undefined;
    const item = repeated ?? convert(value, typeAt(index));
    if (typeof item === "string") return `in an element, ${item}`;
    items.push(item);
  }
  return items;
}

/** Converts values to one type. Where that holds `any`, it is the type that they all share. */
export function convertElements(values: readonly Value[], type: Type): { items: Value[]; element: Type } | string {
  const items = convertEach(values, () => type);
  if (typeof items === "string") return items;
  if (items.length === 0 || !hasDynamic(type)) return { items, element: withoutOptional(type) };
  const first = toSharedType(items);
  // Converting can settle an `any` that a null left open, so the engine unifies once more.
  const unified = first && hasDynamic(first.element) ? (toSharedType(first.items) ?? first) : first;
  if (unified) return unified;
  return summarizeAll(items).vague ? { items, element: DYNAMIC } : MIXED;
}

function toSharedType(values: readonly Value[]): { items: Value[]; element: Type } | undefined {
  const types = values.map(typeOf);
  const [typed = DYNAMIC, ...others] = types.filter(({ kind }) => kind !== "dynamic");
  // A null takes the type that all the other elements have.
  const isUniform = others.every((type) => sameType(type, typed)) && !summarizeAll(values).vague;
  const element = isUniform ? typed : unify(types);
  const items = element && convertEach(values, () => element);
  return element && typeof items === "object" ? { items, element } : undefined;
}

function toTuple(value: Value, type: Type & { kind: "tuple" }): Value | string {
  if (value.kind !== "tuple") return mismatch(value, type);
  if (value.items.length !== type.elements.length) return `a tuple of ${type.elements.length} elements is required`;
  const items = convertEach(value.items, (index) => type.elements[index] ?? DYNAMIC);
  return typeof items === "string" ? items : tupleValue(items);
}

function toObject(value: MappingValue | LazyValue, type: Type & { kind: "object" }): Value | string {
  const entries = new Map<string, Value>();
  for (const [name, attributeType] of type.attributes) {
    const given = value.kind === "lazy" ? value.attribute(name) : value.entries.get(name);
    if (!given && !type.optional?.has(name)) return `the attribute "${name}" is required`;
    const fallback = !given || given.kind === "null" ? type.optional?.get(name) : undefined;
    const attribute = fallback ?? convert(given ?? NULL, attributeType);
    if (typeof attribute === "string") return `in the attribute "${name}", ${attribute}`;
    entries.set(name, attribute);
  }
  return objectValue(entries);
}
