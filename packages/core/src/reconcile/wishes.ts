import { isObject, listOf, objectOf } from "../source/document.js";
import { isEmpty } from "../state/diff-values.js";
import { decodeJson, isSame, leavesOf, pairUp, without } from "./live-values.js";

/** The step from a string into the JSON that it spells. */
export const INTO_JSON = Symbol("JSON");

export type PathStep = string | number | typeof INTO_JSON;

/** One change that would bring a value to what the object has. */
export interface Wish {
  /** The path to the value. For `append` it leads to the list. */
  readonly path: readonly PathStep[];
  readonly action: "set" | "remove" | "append";
  /** What the object has. */
  readonly value?: unknown;
  /** What is written now. */
  readonly old?: unknown;
  /** A list of objects that is not written yet is to be written as nested blocks. */
  readonly takesBlocks?: boolean;
  /** The value lies within JSON, where a number is not the text that spells it. */
  readonly isInJson?: boolean;
  /** The provider stores another text than is written, such as a hash, so the object's value cannot be written back. */
  readonly isTransformed?: boolean;
}

/** One value, seen three times. */
export interface Sides {
  readonly written: unknown;
  readonly planned: unknown;
  readonly live: unknown;
  /** The plan's tree of what is not known until apply. */
  readonly unknown?: unknown;
}

const isCollection = (value: unknown): boolean => typeof value === "object" && value !== null;
const isZero = (value: unknown): boolean => isEmpty(value) || value === false || value === 0;

function inObject({ written, planned, live, unknown }: Sides, path: readonly PathStep[]): Wish[] {
  const keys = new Set([written, planned, live].flatMap((side) => Object.keys(objectOf(side))));
  return [...keys].flatMap((key) => {
    const member = (side: unknown): unknown => (Object.hasOwn(objectOf(side), key) ? objectOf(side)[key] : undefined);
    const sides = { written: member(written), planned: member(planned), live: member(live), unknown: member(unknown) };
    return wishesFor(sides, [...path, key]);
  });
}

/** Nested blocks, or the statements of a policy. They may be a set, so they are paired by likeness. */
function inListOfObjects(sides: Sides, path: readonly PathStep[]): Wish[] {
  const written = listOf(sides.written);
  const live = listOf(sides.live);
  const inPlan = pairUp(written, listOf(sides.planned));
  const inLive = pairUp(written, live);
  const changed = written.flatMap((item, index): Wish[] => {
    const partner = inLive[index];
    if (partner === undefined) return [{ path: [...path, index], action: "remove", old: item }];
    const position = inPlan[index];
    const planned = position === undefined ? item : listOf(sides.planned)[position];
    const unknown = position === undefined ? undefined : listOf(sides.unknown)[position];
    return wishesFor({ written: item, planned, live: live[partner], unknown }, [...path, index]);
  });
  const paired = new Set(inLive);
  const added = live.filter((_, index) => !paired.has(index));
  return [...changed, ...added.map((value): Wish => ({ path, action: "append", value }))];
}

const hasSameLeaves = (a: unknown, b: unknown): boolean =>
  without(leavesOf(a), leavesOf(b)).length === 0 && without(leavesOf(b), leavesOf(a)).length === 0;

/** A value that is written nowhere, so that the plan has the provider's default for it. */
function forUnwritten({ planned, live, unknown }: Sides, path: readonly PathStep[]): Wish[] {
  const isComputed = unknown === true;
  // No value that we could write makes a null out of a default.
  if (isComputed || live === null || live === undefined) return [];
  const isInJson = path.includes(INTO_JSON);
  if (isSame(planned, live) || (!isInJson && isZero(planned) && isZero(live))) return [];
  // A plan has an empty list for blocks that are not written, and null for an argument.
  return [{ path, action: "set", value: live, takesBlocks: Array.isArray(planned) }];
}

/**
 * The changes that make a written value the object's. Only what the plan shows as different counts: where the provider
 * takes two spellings for the same, the plan does too.
 */
export function wishesFor(given: Sides, path: readonly PathStep[]): Wish[] {
  const { written, live, unknown } = given;
  if (written === undefined || written === null) return forUnwritten(given, path);
  // The value is unknown only because the plan replaces another object, which our edits are to prevent.
  const waitsForOther = unknown === true || listOf(unknown).includes(true);
  const planned = waitsForOther ? written : given.planned;
  if (isSame(planned, live) || isSame(written, live)) return [];
  const sides = { written, planned, live, unknown };

  const decoded = { written: decodeJson(written), planned: decodeJson(planned), live: decodeJson(live) };
  if (decoded.written && decoded.live)
    return wishesFor(decoded, [...path, INTO_JSON]).map((wish) => ({ ...wish, isInJson: true }));
  if (isEmpty(live)) return [{ path, action: "remove", value: live, old: written }];
  // The plan lists even a single nested block, and a block that may occur only once has no list around it.
  if (
    Array.isArray(written) &&
    written.length === 1 &&
    isObject(written[0]) &&
    isObject(live) &&
    !path.includes(INTO_JSON)
  )
    return wishesFor({ ...sides, written: written[0] }, [...path, 0]);
  if (isObject(written) && isObject(live)) {
    const keepsAKey = Object.keys(written).some((key) => !isEmpty(live[key]));
    if (keepsAKey || Object.keys(written).length === 0) return inObject(sides, path);
  }
  const areObjects = (side: unknown): boolean => listOf(side).length > 0 && listOf(side).every(isObject);
  if (areObjects(written) && areObjects(live)) return inListOfObjects(sides, path);

  const isTransformed = !isCollection(written) && !isCollection(planned) && !hasSameLeaves(written, planned);
  return [{ path, action: "set", value: live, old: written, isTransformed }];
}

/** Whether a value now has what a wish asked for, given what it was. Indexes may have shifted, so it goes by leaves. */
export function isFulfilled({ path, action, value, old }: Wish, original: unknown, edited: unknown): boolean {
  const prefix = path
    .slice(1)
    .flatMap((step) => (typeof step === "string" ? `.${step}` : []))
    .join("");
  // A new block is written without the zeros that state holds for its unset arguments.
  const isOptional = (leaf: string): boolean => isCollection(value) && /=(?:0|false)$/.test(leaf);
  const wanted = action === "remove" ? [] : leavesOf(value, prefix).filter((leaf) => !isOptional(leaf));
  const unwanted = leavesOf(old, prefix);
  const before = leavesOf(original);
  const after = leavesOf(edited);
  const isAdded = without(without(wanted, unwanted), without(after, before)).length === 0;
  const isDropped = without(without(unwanted, wanted), without(before, after)).length === 0;
  return isAdded && isDropped && JSON.stringify(original) !== JSON.stringify(edited);
}

/** A path for a message. It stops at a string of JSON, and leaves out indexes. */
export function describePath(path: readonly PathStep[]): string {
  const end = path.indexOf(INTO_JSON);
  return path
    .slice(0, end < 0 ? undefined : end)
    .filter((step) => typeof step === "string")
    .join(".");
}
