import { convert } from "../../value/convert.js";
import { sortedEntries } from "../../value/inspect.js";
import { LayeredEntries } from "../../value/layered-entries.js";
import { stronger, summarizeAll } from "../../value/summary.js";
import { typeOf } from "../../value/type-of.js";
import { describeKind, DYNAMIC, listOf, mapOf, sameType, STRING } from "../../value/type.js";
import { chosenBy, derive, mayHaveShape, shapeOf, unproven } from "../../value/unknown.js";
import {
  isMapping,
  isSequence,
  listValue,
  mapValue,
  NULL,
  objectValue,
  stringValue,
  tupleValue,
  withMarks,
  type MappingValue,
  type SequenceValue,
  type UnknownValue,
  type Value,
} from "../../value/value.js";
import { COST, remakeCost, spend } from "../budget.js";
import { memberOf } from "../steps.js";
import {
  anything,
  define,
  fail,
  listOfStrings,
  nullable,
  ordered,
  parameter,
  raw,
  repeated,
  stringList,
  text,
  type Family,
  type Site,
} from "./define.js";

const MOVES = { handles: "marks" } as const;

function asMapping(value: Value, site: Site): MappingValue | UnknownValue {
  if (value.kind === "lazy") return shapeOf(value);
  if (isMapping(value) || value.kind === "unknown") return value;
  return fail(site, `a map or object is required, not ${describeKind(value)}`);
}

/** Functions on maps and objects. */
export const mappingFunctions = (): Family => ({
  lookup: define([anything, text, repeated({ ...raw, keepsMarks: true })], DYNAMIC, lookup, MOVES),
  merge: define([repeated(nullable)], DYNAMIC, merge, { ...MOVES, refined: "not-null" }),
  keys: define([{ ...anything, takesUnknown: true }], DYNAMIC, keys, MOVES),
  values: define([anything], DYNAMIC, values, { ...MOVES, refined: "not-null" }),
  zipmap: define([stringList, ordered], DYNAMIC, zipmap, { ...MOVES, refined: "not-null" }),
  transpose: define(
    [parameter(mapOf(listOf(STRING)), (value) => value as MappingValue)],
    mapOf(listOf(STRING)),
    transpose,
  ),
});

function lookup(source: Value, key: string, defaults: Value[], site: Site): Value {
  if (defaults.length > 1) fail(site, "it takes at most 3 arguments");
  if (source.kind !== "lazy") asMapping(source, site);
  const [given] = defaults;
  if (given && source.kind === "map") spend(site.scope.host, remakeCost(given), site.at);
  const fallback = given && source.kind === "map" ? convert(given, source.element ?? DYNAMIC) : given;
  if (typeof fallback === "string") fail(site, "the default must have the type of the map's elements");
  return memberOf(source, key) ?? fallback ?? fail(site, "there is no such key, and no default");
}

/** `merge` shares the entries of a source that has this many times as many as all the others. */
const WORTH_SHARING = 64;

/** The merged entries without a copy of a source that is far the largest, as in `merge(local.all, { own = each.key })`. */
function layered(sources: readonly MappingValue[], site: Site): LayeredEntries | undefined {
  const total = sources.reduce((sum, { entries }) => sum + entries.size, 0);
  const position = sources.findIndex(({ entries }) => entries.size >= WORTH_SHARING * (total - entries.size + 1));
  const base = sources[position]?.entries;
  // Layers on layers would make each lookup slower.
  if (!base || base instanceof LayeredEntries) return undefined;
  spend(site.scope.host, (total - base.size) * COST.element, site.at);
  const earlier = sources.slice(0, position).flatMap(({ entries }) => [...entries].filter(([key]) => !base.has(key)));
  const later = sources.slice(position + 1).flatMap(({ entries }) => [...entries]);
  const layers = new LayeredEntries(base, new Map([...earlier, ...later]));
  // Whether the result still holds a mark or an unknown that is replaced shows only in a walk over all of it.
  const { marks, vague } = summarizeAll(layers.covered);
  return marks === 0 && !vague ? layers : undefined;
}

/** The merged entries. Where a source is unknown, they are those that the result certainly has. */
function copied(sources: readonly (MappingValue | UnknownValue)[], site: Site): ReadonlyMap<string, Value> {
  const entries = new Map<string, Value>();
  for (const source of sources) {
    if (source.kind === "unknown") {
      // It may override any value so far, and cannot take a key away.
      for (const [key, { marks }] of entries) entries.set(key, withMarks(derive(source), marks));
    }
    const added = source.kind === "unknown" ? source.certainEntries : source.entries;
    added?.forEach((value, key) => entries.set(key, value));
    spend(site.scope.host, (source.kind === "unknown" ? entries : source.entries).size * COST.element, site.at);
  }
  return entries;
}

function merge(given: Value[], site: Site): Value {
  // After a null, the engine checks no more types, and so lets an empty list pass.
  const isLax = given.some(({ kind }) => kind === "null");
  const isSkipped = (value: Value): boolean =>
    value.kind === "null" || (isLax && isSequence(value) && value.items.length === 0);
  const sources = given.filter((value) => !isSkipped(value)).map((value) => asMapping(value, site));
  const entries = (sources.every(isMapping) ? layered(sources, site) : undefined) ?? copied(sources, site);
  const unknown = sources.filter((source) => source.kind === "unknown").reduce(stronger, undefined);
  if (unknown) return { ...chosenBy(unknown, sources), certainEntries: entries };
  const [first = NULL] = given;
  const type = first.kind === "object" ? DYNAMIC : typeOf(first);
  const isMap = type.kind === "map" && given.every((value) => sameType(typeOf(value), type));
  if (isMap) return mapValue(entries, type.element);
  return sources.some((source) => "untyped" in source)
    ? { ...objectValue(entries), untyped: true }
    : objectValue(entries);
}

function keys(given: Value, site: Site): Value {
  const source = asMapping(given, site);
  if (source.kind === "unknown") {
    const result = derive(source, DYNAMIC, "not-null");
    return mayHaveShape(source) ? unproven(result) : result;
  }
  const names = sortedEntries(source).map(([key]) => stringValue(key));
  spend(site.scope.host, names.length * COST.element, site.at);
  return source.kind === "map" ? listValue(names, STRING) : tupleValue(names);
}

function values(given: Value, site: Site): Value {
  const source = asMapping(given, site);
  if (source.kind === "unknown") return derive(source);
  const items = sortedEntries(source).map(([, value]) => value);
  return withMarks(
    source.kind === "map" ? listValue(items, source.element ?? DYNAMIC) : tupleValue(items),
    source.marks,
  );
}

function zipmap(names: readonly Value[], { kind, items, element = DYNAMIC }: SequenceValue, site: Site): Value {
  const { unknown, marks } = summarizeAll(names);
  if (unknown) return withMarks(chosenBy(unknown, items), marks);
  if (names.length !== items.length) fail(site, "there must be as many keys as values");
  const entries = new Map<string, Value>();
  for (const [index, name] of names.entries()) {
    entries.set(name.kind === "string" ? name.value : fail(site, "a key is null"), items[index] ?? NULL);
  }
  return withMarks(kind === "list" ? mapValue(entries, element) : objectValue(entries), marks);
}

function transpose(source: MappingValue, site: Site): Value {
  const groups = new Map<string, string[]>();
  for (const [key, members] of sortedEntries(source)) {
    for (const member of members.kind === "list" ? members.items : fail(site, "a list is null")) {
      if (member.kind !== "string") fail(site, "an element is null");
      const group = groups.get(member.value);
      if (group) group.push(key);
      else groups.set(member.value, [key]);
    }
  }
  return mapValue(new Map(Array.from(groups, ([name, group]) => [name, listOfStrings(group)])), listOf(STRING));
}
