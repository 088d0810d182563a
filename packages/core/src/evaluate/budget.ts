import { InputError } from "../source/input-error.js";
import { LIMITS } from "../source/limits.js";
import type { Span } from "../source/span.js";
import { summarize } from "../value/summary.js";
import { isMapping, isSequence, type Value } from "../value/value.js";
import type { Host } from "./scope.js";

/** Units of work, weighted so that the whole budget is a few seconds and some hundred megabytes. */
export const COST = {
  expression: 2,
  element: 8,
  collection: 24,
  character: 1 / 4,
  bigNumber: 1000,
  error: 100,
} as const;

/** A value may hold this many others at all depths, counting each time that it holds one. */
const NESTED_ELEMENTS = 4 * LIMITS.elements;
const NESTED_CHARACTERS = 4 * LIMITS.stringLength;

/** Counts work against the run's budget. */
export function spend(host: Host, units: number, at: Span): void {
  host.work -= Math.ceil(units);
  if (host.work >= 0) return;
  const advice = "If each instance goes through a large collection here, build a map once in a local value instead";
  throw new InputError(`evaluation takes more than the limit of ${LIMITS.work} steps. ${advice}`, at);
}

/** Refuses a string of this length if it is past the limit. Call it before making the string. */
export function checkLength(length: number, at: Span): void {
  if (length > LIMITS.stringLength) {
    throw new InputError(`a string would be longer than the limit of ${LIMITS.stringLength} characters`, at);
  }
}

/** Refuses a collection of this size if it is past the limit. Call it before making the collection. */
export function checkCount(count: number, at: Span): void {
  if (count > LIMITS.elements) {
    throw new InputError(`a collection would have more than the limit of ${LIMITS.elements} elements`, at);
  }
}

/** How many elements a value has at its top level. */
export function countOf(value: Value): number {
  if (isSequence(value)) return value.items.length;
  return isMapping(value) ? value.entries.size : 0;
}

/** Refuses a value that would be too large to walk. Sharing makes such a value cheap to build. */
export function bounded<V extends Value>(value: V, at: Span): V {
  if (value.kind === "string") return value;
  const { size, characters, depth } = summarize(value);
  checkCount(countOf(value), at);
  if (size > NESTED_ELEMENTS)
    throw new InputError(`a value holds more than the limit of ${NESTED_ELEMENTS} others`, at);
  if (characters > NESTED_CHARACTERS) {
    throw new InputError(`a value holds more than the limit of ${NESTED_CHARACTERS} characters`, at);
  }
  if (depth > LIMITS.nesting)
    throw new InputError(`a value is nested more than the limit of ${LIMITS.nesting} deep`, at);
  return value;
}

/** The cost of reading all of a value. */
export function weightOf(value: Value): number {
  if (value.kind === "string") return 1 + value.value.length * COST.character;
  const { size, characters } = summarize(value);
  return size + characters * COST.character;
}

/** The cost of making a value anew, as a conversion does. */
export function remakeCost(value: Value): number {
  const { size, collections, characters } = summarize(value);
  return size * COST.element + collections * 3 * COST.collection + characters * COST.character;
}
