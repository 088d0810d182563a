import type { BigFloat } from "./big-float.js";
import type { Cause, Outline, Pieces } from "./cause.js";
import { DYNAMIC, type Type } from "./type.js";

/** Terraform's `sensitive` mark, which `nonsensitive()` removes. */
export const SENSITIVE = 1;
/** Terraform's `ephemeral` mark. */
export const EPHEMERAL = 2;
/** Never to be printed. It comes with the other marks, and nothing removes it. */
export const SECRET = 4;

interface Marked {
  /** A sum of `SENSITIVE`, `EPHEMERAL` and `SECRET`. A collection's marks cover its elements too. */
  readonly marks: number;
}

export interface StringValue extends Marked {
  readonly kind: "string";
  readonly value: string;
}

export interface NumberValue extends Marked {
  readonly kind: "number";
  /** The number, or the nearest that JavaScript has where `exact` is present. */
  readonly value: number;
  readonly exact?: BigFloat;
  /** The bits that the engine holds it in: 512 for what it parses, 64 for what it counts. They show in a quotient. */
  readonly precision: number;
}

export interface BoolValue extends Marked {
  readonly kind: "bool";
  readonly value: boolean;
}

export interface NullValue extends Marked {
  readonly kind: "null";
  readonly type: Type;
  /** The engine may know its type better. */
  readonly untyped?: true;
}

export interface SequenceValue extends Marked {
  readonly kind: "tuple" | "list" | "set";
  readonly items: readonly Value[];
  /** The element type of a list or set. */
  readonly element?: Type;
  /** Read from JSON without a schema, so the engine may hold it as another kind of collection. */
  readonly untyped?: true;
}

export interface MappingValue extends Marked {
  readonly kind: "object" | "map";
  /** In no particular order. */
  readonly entries: ReadonlyMap<string, Value>;
  /** The element type of a map. */
  readonly element?: Type;
  /** Read from JSON without a schema, so the engine may hold it as another kind of collection. */
  readonly untyped?: true;
}

export interface UnknownValue extends Marked {
  readonly kind: "unknown";
  readonly type: Type;
  readonly cause: Cause;
  /** Present only while the value is exactly these pieces joined. */
  readonly pieces?: Pieces;
  /** Present only while the value is exactly this. */
  readonly outline?: Outline;
  /**
   * What an engine that refines unknowns (1.6 and later) may still know of it: that it is `not-null`, also
   * `not-negative`, or `bounded` in some way, as by a prefix, a range or a length.
   */
  readonly refined?: "not-null" | "not-negative" | "bounded";
  /** What such an engine is sure to know of a string's start. It may know more. */
  readonly prefix?: string;
  /** For the result of `merge`, the entries that it certainly has. */
  readonly certainEntries?: ReadonlyMap<string, Value>;
  /** The engine does not know its type either, nor that of any part of it. */
  readonly typeless?: true;
}

/** A resource instance or a module's outputs: an object whose attributes are worked out one at a time. */
export interface LazyValue extends Marked {
  readonly kind: "lazy";
  /** It answers to every name, as a resource does, whose schema we lack. */
  readonly hasEveryAttribute?: true;
  /** It may as well be a list of one such object, as a nested block may. Its attribute `0` is then that element. */
  readonly mayBeList?: true;
  /** One attribute, or undefined where the object is known to have none of that name. */
  attribute(name: string): Value | undefined;
  /** The object as a whole, which is unknown where there is no schema to list its attributes. */
  whole(): MappingValue | UnknownValue;
}

/** A value of Terraform's language. */
export type Value =
  StringValue | NumberValue | BoolValue | NullValue | SequenceValue | MappingValue | UnknownValue | LazyValue;

export const NULL: NullValue = { kind: "null", type: DYNAMIC, marks: 0 };

/** A null whose type only a schema would tell, such as an attribute in state. */
export const UNTYPED_NULL: NullValue = { kind: "null", type: DYNAMIC, untyped: true, marks: 0 };

export const stringValue = (value: string): StringValue => ({ kind: "string", value, marks: 0 });
export const numberValue = (value: number, precision = Number.isSafeInteger(value) ? 64 : 53): NumberValue => ({
  kind: "number",
  value,
  precision,
  marks: 0,
});
export const boolValue = (value: boolean): BoolValue => ({ kind: "bool", value, marks: 0 });
export const tupleValue = (items: readonly Value[]): SequenceValue => ({ kind: "tuple", items, marks: 0 });
export const objectValue = (entries: ReadonlyMap<string, Value>): MappingValue => ({
  kind: "object",
  entries,
  marks: 0,
});
export const listValue = (items: readonly Value[], element: Type): SequenceValue => ({
  kind: "list",
  items,
  element,
  marks: 0,
});
export const mapValue = (entries: ReadonlyMap<string, Value>, element: Type): MappingValue => ({
  kind: "map",
  entries,
  element,
  marks: 0,
});
export const nullValue = (type: Type): NullValue => ({ kind: "null", type, marks: 0 });
export const unknownValue = (cause: Cause, type: Type = DYNAMIC): UnknownValue => ({
  kind: "unknown",
  type,
  cause,
  marks: 0,
});

/** The value with these marks added. */
export function withMarks<V extends Value>(value: V, marks: number): V {
  return (value.marks | marks) === value.marks ? value : { ...value, marks: value.marks | marks };
}

export const isSequence = (value: Value): value is SequenceValue =>
  value.kind === "tuple" || value.kind === "list" || value.kind === "set";
export const isMapping = (value: Value): value is MappingValue => value.kind === "object" || value.kind === "map";

/** A value where only a list will do. One that may be a list is one, or the configuration would never have worked. */
export function takenAsList(value: Value): Value {
  const element = value.kind === "lazy" && value.mayBeList ? value.attribute("0") : undefined;
  return element ? { kind: "tuple", items: [element], untyped: true, marks: value.marks } : value;
}

/** The collection with each element replaced. */
export function mapElements(collection: SequenceValue | MappingValue, replace: (element: Value) => Value): Value {
  if (isSequence(collection)) return { ...collection, items: collection.items.map((item) => replace(item)) };
  const entries = new Map<string, Value>();
  for (const [key, element] of collection.entries) entries.set(key, replace(element));
  return { ...collection, entries };
}
