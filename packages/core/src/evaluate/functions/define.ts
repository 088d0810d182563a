import type { Call } from "../../syntax/tree.js";
import { asInteger } from "../../value/inspect.js";
import { isWhole } from "../../value/number.js";
import { describeKind, DYNAMIC, listOf, NUMBER, setOf, STRING, type Type } from "../../value/type.js";
import {
  isSequence,
  listValue,
  stringValue,
  takenAsList,
  unknownValue,
  type NumberValue,
  type SequenceValue,
  type StringValue,
  type UnknownValue,
  type Value,
} from "../../value/value.js";
import { normalize } from "../../value/normalize.js";
import { ExpressionError } from "../expression-error.js";
import type { Scope } from "../scope.js";

/** The functions that fail where a collection lacks an element. */
const PICKS_ELEMENT = new Set(["element", "index", "lookup", "slice"]);

/** One call of a function, for its implementation. */
export interface Site {
  readonly at: Call;
  readonly scope: Scope;
}

/** Reports that the engine refuses the call. The reason is a clause that quotes no value. */
export function fail({ at }: Site, reason: string): never {
  throw new ExpressionError(
    `${at.name}() fails: ${reason}.`,
    at,
    PICKS_ELEMENT.has(at.name) ? "missing-element" : undefined,
  );
}

/** The result of a call that the engine can work out and we cannot. */
export const beyondUs = ({ at }: Site, type: Type, because = `${at.name}() is not reproduced here`): UnknownValue =>
  unknownValue({ engine: "has", because, at }, type);

/** The result of a function that differs on each call, so that the engine leaves it unknown until it applies. */
export const leftToApply = ({ at }: Site): UnknownValue => ({
  ...unknownValue({ engine: "lacks", because: `${at.name}() has no value until the apply`, at }, STRING),
  refined: "not-null",
});

/** What a function takes in one position, and how its implementation gets it. */
export interface Parameter<T> {
  readonly type: Type;
  readonly nullable?: boolean;
  /** An unknown argument reaches the implementation. */
  readonly takesUnknown?: boolean;
  /** Its marks reach the result only if it does itself. */
  readonly keepsMarks?: boolean;
  /** It takes all remaining arguments. */
  readonly repeats?: boolean;
  read(values: readonly Value[], site: Site): T;
}

/** How the caller treats a function's arguments. */
export interface Traits {
  /**
   * What is left to the function. With `nothing`, any unknown at any depth makes the result unknown. With `elements`,
   * it deals with unknown and lazy elements itself. With `marks`, it also leaves the marks of elements on them.
   */
  readonly handles?: "nothing" | "elements" | "marks";
  /** What the engine may know of an unknown result. The default is that it is not null, where its type is fixed. */
  readonly refined?: UnknownValue["refined"];
}

/** A function of the language. */
export interface Definition extends Traits {
  readonly parameters: readonly Parameter<unknown>[];
  readonly returns: Type;
  run(args: readonly unknown[], site: Site): Value | string | boolean | number;
}

/** The functions of one family, by name. */
export type Family = Readonly<Record<string, Definition>>;

/** Declares a function. Its implementation gets each argument as its parameter reads it, and then the site. */
export function define<const Args extends readonly unknown[]>(
  parameters: { readonly [Index in keyof Args]: Parameter<Args[Index]> },
  returns: Type,
  run: NoInfer<(...args: [...Args, Site]) => Value | string | boolean | number>,
  traits?: Traits,
): Definition {
  return { parameters, returns, run: (args, site) => run(...(args as Args), site), ...traits };
}

/** A parameter of a type, which the caller has converted the argument to. */
export const parameter = <T>(type: Type, read: (value: Value, site: Site) => T): Parameter<T> => ({
  type,
  read: (values, site) => read(values[0] as Value, site),
});

/** A last parameter that takes any number of arguments. */
export const repeated = <T>(each: Parameter<T>): Parameter<T[]> => ({
  ...each,
  repeats: true,
  read: (values, site) => values.map((value) => each.read([value], site)),
});

/** Any value but null. */
export const anything = parameter(DYNAMIC, (value) => value);
/** Any value, null too. */
export const nullable: Parameter<Value> = { ...anything, nullable: true };
/** Any value at all, null and unknown too. */
export const raw: Parameter<Value> = { ...nullable, takesUnknown: true };
/** A string, or what converts to one. */
export const text = parameter(STRING, (value) => (value as StringValue).value);
/** A number, or what converts to one. */
export const number = parameter(NUMBER, (value) => value as NumberValue);
/** A whole number of at most 64 bits. */
export const integer = parameter(NUMBER, (value, site) => {
  const { value: nearest } = value as NumberValue;
  const fits = isWhole(value as NumberValue) && Math.abs(nearest) <= 2 ** 63;
  return asInteger(value) ?? (fits ? nearest : fail(site, "a whole number is required"));
});
/** A sequence, converted to a list. */
export const list = parameter(listOf(DYNAMIC), (value) => value as SequenceValue);
/** A sequence, converted to a set. */
export const set = parameter(setOf(DYNAMIC), (value) => value as SequenceValue);
/** The elements of a sequence, converted to strings. */
export const stringList = parameter(listOf(STRING), (value) => (value as SequenceValue).items);
/** A list, set or tuple, as it is. */
export const sequence = parameter(DYNAMIC, (given, site) => {
  const value = takenAsList(given);
  return isSequence(value) ? value : fail(site, `a list, set or tuple is required, not ${describeKind(value)}`);
});
/** A list or tuple, as it is. */
export const ordered = parameter(DYNAMIC, (given, site) => {
  const value = takenAsList(given);
  if (value.kind === "list" || value.kind === "tuple") return value;
  return fail(site, `a list or tuple is required, not ${describeKind(value)}`);
});

/** A string that a function has made. */
export const madeString = (value: string): StringValue => stringValue(normalize(value));
/** A list of strings that a function has made. */
export const listOfStrings = (texts: readonly string[]): SequenceValue => listValue(texts.map(madeString), STRING);
