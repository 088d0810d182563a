import { convert, convertElements } from "../../value/convert.js";
import { equal } from "../../value/equal.js";
import { fingerprint } from "../../value/set.js";
import { force, stronger, summarizeAll } from "../../value/summary.js";
import { typeOf } from "../../value/type-of.js";
import { BOOL, DYNAMIC, listOf, NUMBER, sameType } from "../../value/type.js";
import { unify } from "../../value/unify.js";
import { chosenBy, derive, unproven } from "../../value/unknown.js";
import {
  isSequence,
  listValue,
  takenAsList,
  withMarks,
  type SequenceValue,
  type UnknownValue,
  type Value,
} from "../../value/value.js";
import { bounded, COST, remakeCost, spend, weightOf } from "../budget.js";
import { dialectOf } from "../dialect.js";
import {
  anything,
  define,
  fail,
  list,
  ordered,
  parameter,
  raw,
  repeated,
  sequence,
  type Family,
  type Site,
} from "./define.js";

const ELEMENTS = { handles: "elements" } as const;

/** Functions that look through values for one that meets a test. */
export function searchFunctions(): Family {
  const bools = parameter(listOf(BOOL), (value) => (value as SequenceValue).items);
  return {
    coalesce: define([repeated(raw)], DYNAMIC, coalesce, ELEMENTS),
    coalescelist: define([repeated(raw)], DYNAMIC, coalescelist, ELEMENTS),
    contains: define([sequence, anything], BOOL, contains, ELEMENTS),
    index: define([ordered, anything], NUMBER, index, ELEMENTS),
    alltrue: define([bools], BOOL, alltrue, ELEMENTS),
    anytrue: define([bools], BOOL, anytrue, ELEMENTS),
    matchkeys: define([list, list, list], listOf(DYNAMIC), matchkeys),
  };
}

function coalesce(given: Value[], site: Site): Value {
  const { size, vague } = summarizeAll(given);
  spend(site.scope.host, size, site.at);
  const type = unify(given.map(typeOf)) ?? (vague ? DYNAMIC : fail(site, "all arguments must have the same type"));
  for (const [position, each] of given.entries()) {
    const fits = sameType(typeOf(each), type);
    if (!fits) spend(site.scope.host, remakeCost(each), site.at);
    const converted = fits ? each : convert(each, type);
    const value = typeof converted === "string" ? each : converted;
    if (value.kind === "null" || (value.kind === "string" && value.value === "")) continue;
    if (value.kind !== "unknown") return value;
    const isNeverEmpty = value.pieces?.some(
      (piece) => typeof piece === "string" || "scope" in piece || piece.attribute === "id",
    );
    if (isNeverEmpty || position === given.length - 1) return { ...value, refined: "not-null" };
    return { ...chosenBy(value, given.slice(position + 1), type), refined: "not-null" };
  }
  return fail(site, "every argument is null or empty");
}

function coalescelist(args: Value[], site: Site): Value {
  const given = args.map(takenAsList);
  for (const value of given) {
    if (value.kind === "unknown" || (value.kind === "null" && value.untyped)) break;
    const { kind } = value.kind === "null" ? value.type : value;
    if (kind !== "list" && kind !== "tuple") fail(site, "every argument must be a list or tuple");
  }
  for (const [position, value] of given.entries()) {
    if (value.kind === "unknown") return { ...chosenBy(value, given.slice(position + 1)), refined: "not-null" };
    if (isSequence(value) && value.items.length > 0) return value;
  }
  return fail(site, "every argument is empty");
}

function compare(item: Value, wanted: Value, { scope, at }: Site): boolean | UnknownValue {
  if (item.kind === "string" && wanted.kind === "string") {
    spend(scope.host, 1 + (item.value.length >> 6), at);
    return item.value === wanted.value;
  }
  const a = bounded(force(item), at);
  const b = bounded(force(wanted), at);
  spend(scope.host, Math.min(weightOf(a), weightOf(b)) * 4, at);
  const same = equal(a, b, dialectOf(scope.host).refines);
  return typeof same === "boolean" ? same : withMarks(same, summarizeAll([a, b]).marks);
}

/** True if any answer is. Otherwise an answer that only we lack may be the true one. */
function anyOf(answers: Iterable<boolean | UnknownValue>): boolean | UnknownValue {
  let unknown: UnknownValue | undefined;
  let certain = true;
  for (const answer of answers) {
    if (answer === true) return true;
    if (answer === false) continue;
    unknown = stronger(unknown, answer);
    certain &&= answer.cause.engine === "lacks";
  }
  return unknown ? derive(certain ? unknown : unproven(unknown), BOOL, "not-null") : false;
}

const textPositions = new WeakMap<object, ReadonlyMap<string, number> | undefined>();

/** Where each string first stands in a long sequence that holds nothing else, so that searching it in a loop is not quadratic. */
function positionsIn(items: readonly Value[], { scope, at }: Site): ReadonlyMap<string, number> | undefined {
  if (items.length < 16) return undefined;
  if (!textPositions.has(items)) {
    spend(scope.host, items.length * COST.element, at);
    const pairs = items.flatMap((item, position) => (item.kind === "string" ? [[item.value, position] as const] : []));
    textPositions.set(items, pairs.length === items.length ? new Map(pairs.reverse()) : undefined);
  }
  return textPositions.get(items);
}

function contains({ items }: SequenceValue, wanted: Value, site: Site): Value | boolean {
  const found = wanted.kind === "string" ? positionsIn(items, site)?.has(wanted.value) : undefined;
  if (found !== undefined) return found;
  function* answers(): Iterable<boolean | UnknownValue> {
    for (const item of items) yield compare(item, wanted, site);
  }
  return anyOf(answers());
}

function index({ items }: SequenceValue, wanted: Value, site: Site): Value | number {
  const found = wanted.kind === "string" ? positionsIn(items, site)?.get(wanted.value) : undefined;
  if (found !== undefined) return found;
  for (const [position, item] of items.entries()) {
    const same = compare(item, wanted, site);
    if (same === true) return position;
    if (same !== false) return chosenBy(same, items.slice(position), NUMBER);
  }
  return fail(site, "the list has no such element");
}

/** The engine stops at the first unknown, even if a later element is false. */
function alltrue(items: readonly Value[], site: Site): Value | boolean {
  spend(site.scope.host, items.length, site.at);
  const stop = items.findIndex((item) => item.kind !== "bool" || !item.value);
  const first = items[stop];
  return first?.kind === "unknown" ? chosenBy(first, items.slice(stop), BOOL) : first === undefined;
}

function anytrue(items: readonly Value[], site: Site): Value | boolean {
  spend(site.scope.host, items.length, site.at);
  return anyOf(items.map((item) => (item.kind === "unknown" ? item : item.kind === "bool" && item.value)));
}

function matchkeys(values: SequenceValue, keys: SequenceValue, wanted: SequenceValue, site: Site): Value {
  const unified = convertElements([keys, wanted], DYNAMIC);
  if (typeof unified === "string") fail(site, "the keys and the search set must have the same type");
  if (values.items.length !== keys.items.length) fail(site, "there must be as many keys as values");
  const [own = [], sought] = unified.items.map((each) =>
    isSequence(each) ? each.items.map((item) => fingerprint(item)) : [],
  );
  const soughtSet = new Set(sought);
  return listValue(
    values.items.filter((_, position) => soughtSet.has(own[position] ?? "")),
    values.element ?? DYNAMIC,
  );
}
