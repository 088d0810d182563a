import { isObject, listOf, objectOf } from "../source/document.js";
import type { StoredChange } from "./parse-plan.js";

/** One value that differs between the two sides of a change. */
export interface Difference {
  readonly argument: string;
  readonly path: string;
  readonly kind: "set" | "extended" | "changed" | "cleared" | "unknown";
  readonly before: unknown;
  readonly after: unknown;
}

/** State and plan write an unset value in several ways. */
export const isEmpty = (json: unknown): boolean =>
  json === undefined || json === null || json === "" || (typeof json === "object" && Object.keys(json).length === 0);

/** The text of a value, which is the same for all ways to leave something unset. */
const canonical = (json: unknown): string =>
  isEmpty(json) ? "" : JSON.stringify(json, (_key, member: unknown) => (isEmpty(member) ? undefined : member));

const hasUnknown = (marks: unknown): boolean =>
  marks === true || (typeof marks === "object" && marks !== null && Object.values(marks).some(hasUnknown));

/** Whether all that a map, or a list of strings, held is still there. */
function keepsAll(before: unknown, after: unknown): boolean {
  if (isObject(after)) {
    return Object.entries(objectOf(before)).every(([key, value]) => canonical(value) === canonical(after[key]));
  }
  const kept = new Set(listOf(after));
  return Array.isArray(after) && listOf(before).every((item) => typeof item === "string" && kept.has(item));
}

function kindOf(before: unknown, after: unknown, unknown: unknown): Difference["kind"] {
  if (unknown === true) return "unknown";
  if (keepsAll(before, after) && !isEmpty(before)) return "extended";
  if (hasUnknown(unknown)) return "unknown";
  if (isEmpty(before)) return "set";
  return isEmpty(after) ? "cleared" : "changed";
}

/** Whether both sides have the same number of nested blocks, which can then be compared one by one. */
const areParallelBlocks = (before: unknown, after: unknown): boolean =>
  listOf(before).length > 0 &&
  listOf(before).length === listOf(after).length &&
  [...listOf(before), ...listOf(after)].every(isObject);

function differences(argument: string, path: string, before: unknown, after: unknown, unknown: unknown): Difference[] {
  if (!hasUnknown(unknown) && canonical(before) === canonical(after)) return [];
  if (!areParallelBlocks(before, after))
    return [{ argument, path, kind: kindOf(before, after, unknown), before, after }];
  return listOf(before).flatMap((block, index) => {
    const old = objectOf(block);
    const planned = objectOf(listOf(after)[index]);
    const marks = objectOf(listOf(unknown)[index]);
    const names = new Set([...Object.keys(old), ...Object.keys(planned), ...Object.keys(marks)]);
    return [...names].flatMap((name) =>
      differences(argument, `${path}.${index}.${name}`, old[name], planned[name], marks[name]),
    );
  });
}

/** The values that a change alters, or leaves unknown until apply. */
export function diffValues({ before, after, unknown }: StoredChange): Difference[] {
  const old = before?.attributes ?? {};
  const names = new Set([...Object.keys(old), ...Object.keys(after.attributes), ...Object.keys(unknown)]);
  return [...names].flatMap((name) => differences(name, name, old[name], after.attributes[name], unknown[name]));
}
