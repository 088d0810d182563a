import { isObject } from "../source/document.js";
import { remember } from "../source/once.js";
import { isEmpty } from "../state/diff-values.js";

/** The object or list that a string spells in JSON, as a policy does. */
export function decodeJson(value: unknown): object | undefined {
  if (typeof value !== "string" || !/^\s*[[{]/.test(value)) return undefined;
  try {
    return JSON.parse(value) as object;
  } catch {
    return undefined;
  }
}

/**
 * The simple values within a value, each with its path. A path has no indexes, since a plan does not tell a list from a
 * set. Numbers count as text, which the engine converts, and what is empty counts as unset.
 */
export function leavesOf(value: unknown, path = ""): string[] {
  if (isEmpty(value)) return [];
  const decoded = decodeJson(value);
  if (decoded) return leavesOf(decoded, path);
  if (Array.isArray(value)) return value.flatMap((item) => leavesOf(item, path));
  if (isObject(value)) return Object.entries(value).flatMap(([key, member]) => leavesOf(member, `${path}.${key}`));
  return [`${path}=${String(value)}`];
}

/** The leaves that are left when each of `others` takes one equal leaf away. */
export function without(leaves: readonly string[], others: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const other of others) counts.set(other, (counts.get(other) ?? 0) + 1);
  return leaves.filter((leaf) => {
    const count = counts.get(leaf) ?? 0;
    counts.set(leaf, count - 1);
    return count <= 0;
  });
}

/** Whether two values say the same, in the same order. */
export function isSame(a: unknown, b: unknown): boolean {
  if (isEmpty(a) || isEmpty(b)) return leavesOf(a).length === 0 && leavesOf(b).length === 0;
  const left = decodeJson(a) ?? a;
  const right = decodeJson(b) ?? b;
  if (Array.isArray(left) && Array.isArray(right))
    return left.length === right.length && left.every((item, index) => isSame(item, right[index]));
  if (isObject(left) && isObject(right))
    return [...Object.keys(left), ...Object.keys(right)].every((key) => isSame(left[key], right[key]));
  return typeof left !== "object" && typeof right !== "object" && leavesOf(left)[0] === leavesOf(right)[0];
}

/** Whether all that differs between two versions of a value is a step towards the object's own. */
export function isNearer(old: unknown, edited: unknown, live: unknown): boolean {
  const before = leavesOf(old);
  const after = leavesOf(edited);
  const wanted = leavesOf(live);
  const addsOnlyWanted = without(without(after, before), without(wanted, before)).length === 0;
  const dropsOnlyUnwanted = without(without(before, after), without(before, wanted)).length === 0;
  return addsOnlyWanted && dropsOnlyUnwanted;
}

/** Pairs the items of two lists by what they share, the most alike first. Gives the partner's index for each item. */
export function pairUp(items: readonly unknown[], others: readonly unknown[]): (number | undefined)[] {
  const holders = new Map<string, number[]>();
  others.forEach((other, index) => {
    for (const leaf of new Set(leavesOf(other))) remember(holders, leaf, () => []).push(index);
  });
  const pairs = items.flatMap((item, index) => {
    const likeness = new Map<number, number>();
    for (const leaf of new Set(leavesOf(item))) {
      const sharing = holders.get(leaf) ?? [];
      // A value that many items have says little about which is which.
      for (const other of sharing) likeness.set(other, (likeness.get(other) ?? 0) + 1 / sharing.length);
    }
    return [...likeness].map(([other, score]) => ({ index, other, score }));
  });
  const partners = items.map((): number | undefined => undefined);
  const taken = new Set<number>();
  for (const { index, other } of pairs.sort((a, b) => b.score - a.score)) {
    if (partners[index] !== undefined || taken.has(other)) continue;
    partners[index] = other;
    taken.add(other);
  }
  // Those that share nothing are paired in their order. To change an item keeps more than to write it anew.
  const spare = [...others.keys()].filter((other) => !taken.has(other)).reverse();
  return partners.map((partner) => partner ?? spare.pop());
}
