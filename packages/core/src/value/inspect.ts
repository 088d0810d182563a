import { numberText } from "./number-text.js";
import { parseNumber } from "./number.js";
import { force, summarize } from "./summary.js";
import type { MappingValue, UnknownValue, Value } from "./value.js";

/** An unknown at any depth of a value, by preference one that the engine lacks. */
export const firstUnknown = (value: Value): UnknownValue | undefined =>
  value.kind === "string" ? undefined : summarize(force(value)).unknown;

/** The marks at any depth of a value. */
export const deepMarks = (value: Value): number =>
  value.kind === "string" ? value.marks : summarize(force(value)).marks;

/** Orders strings by their UTF-8 bytes, as the engine does. */
export function compareText(a: string, b: string): number {
  const shared = Math.min(a.length, b.length);
  for (let at = 0; at < shared; at++) {
    if (a.charCodeAt(at) !== b.charCodeAt(at)) return (a.codePointAt(at) ?? 0) - (b.codePointAt(at) ?? 0);
  }
  return a.length - b.length;
}

/** A mapping's keys in the order that the engine visits them. */
export function sortedKeys(mapping: Pick<MappingValue, "entries">): string[] {
  const keys = [...mapping.entries.keys()];
  // JavaScript's own order is much faster, and differs only beyond the basic plane.
  return /[\ud800-\udfff]/.test(keys.join("")) ? keys.sort(compareText) : keys.sort();
}

const sorted = new WeakMap<object, readonly (readonly [string, Value])[]>();

/** A mapping's entries in the order that the engine visits them. */
export function sortedEntries(mapping: MappingValue): readonly (readonly [key: string, value: Value])[] {
  let entries = sorted.get(mapping.entries);
  if (!entries) {
    entries = sortedKeys(mapping).map((key) => [key, mapping.entries.get(key) ?? mapping] as const);
    if (entries.length > 8) sorted.set(mapping.entries, entries);
  }
  return entries;
}

/** A string, number or bool as the engine converts it to a string. */
export function asText(value: Value): string | undefined {
  if (value.kind === "string") return value.value;
  if (value.kind === "number") return numberText(value);
  return value.kind === "bool" ? String(value.value) : undefined;
}

/** A whole number that JavaScript holds exactly, or a string that spells one. */
export function asInteger(value: Value): number | undefined {
  const number = value.kind === "string" ? parseNumber(value.value) : value;
  return number?.kind === "number" && !number.exact && Number.isSafeInteger(number.value)
    ? number.value + 0
    : undefined;
}
