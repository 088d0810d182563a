import { convertElements } from "../../value/convert.js";
import { compareText } from "../../value/inspect.js";
import { fingerprint, openElement } from "../../value/set.js";
import { stronger, summarizeAll } from "../../value/summary.js";
import { describeKind, DYNAMIC, listOf, NUMBER, STRING } from "../../value/type.js";
import { chosenBy, derive, mayHaveShape, shapeOf, unproven } from "../../value/unknown.js";
import {
  isMapping,
  isSequence,
  listValue,
  NULL,
  nullValue,
  tupleValue,
  withMarks,
  type SequenceValue,
  type UnknownValue,
  type Value,
} from "../../value/value.js";
import { checkCount, COST, countOf, remakeCost, spend } from "../budget.js";
import { dialectOf } from "../dialect.js";
import {
  anything,
  define,
  fail,
  integer,
  list,
  listOfStrings,
  ordered,
  repeated,
  sequence,
  stringList,
  type Family,
  type Site,
} from "./define.js";
import { graphemes } from "./graphemes.js";

const MOVES = { handles: "marks", refined: "not-null" } as const;

/** Functions that count, pick and rearrange the elements of sequences. */
export const collectionFunctions = (): Family => ({
  length: define([{ ...anything, takesUnknown: true }], NUMBER, length, MOVES),
  element: define([ordered, integer], DYNAMIC, element, { handles: "marks" }),
  one: define([sequence], DYNAMIC, one, { handles: "elements" }),
  slice: define([ordered, integer, integer], DYNAMIC, slice, MOVES),
  reverse: define([sequence], DYNAMIC, reverse, MOVES),
  concat: define([repeated(ordered)], DYNAMIC, concat, MOVES),
  flatten: define([sequence], DYNAMIC, flatten, MOVES),
  chunklist: define([list, integer], listOf(DYNAMIC), chunklist, MOVES),
  compact: define([stringList], listOf(STRING), (items) =>
    listValue(
      items.filter((item) => item.kind === "string" && item.value !== ""),
      STRING,
    ),
  ),
  distinct: define([list], listOf(DYNAMIC), distinct),
  sort: define([stringList], listOf(STRING), sort, { handles: "elements" }),
});

const withItems = ({ kind, element = DYNAMIC, untyped }: SequenceValue, items: readonly Value[]): SequenceValue => {
  if (kind !== "tuple") return listValue(items, element);
  return untyped ? { ...tupleValue(items), untyped } : tupleValue(items);
};

function length(given: Value, site: Site): Value | number {
  const value = given.kind === "lazy" ? shapeOf(given) : given;
  if (value.kind === "string") return graphemes(value.value, site).length;
  if (value.kind === "unknown") {
    const result = derive(value, NUMBER, value.refined === "bounded" ? "bounded" : "not-negative");
    return mayHaveShape(value) ? unproven(result) : result;
  }
  if (!isSequence(value) && !isMapping(value))
    fail(site, `a string or collection is required, not ${describeKind(value)}`);
  const open = openElement(value);
  return open ? derive(open, NUMBER, "bounded") : countOf(value);
}

function element({ items }: SequenceValue, index: number, site: Site): Value {
  return items.at(index % items.length) ?? fail(site, "the list is empty");
}

function one(source: SequenceValue, site: Site): Value {
  const open = openElement(source);
  if (open) return derive(open);
  if (source.items.length > 1) fail(site, "the collection has more than one element");
  return source.items[0] ?? nullValue(source.element ?? DYNAMIC);
}

function slice(source: SequenceValue, start: number, end: number, site: Site): Value {
  if (start < 0 || start > end || end > source.items.length) fail(site, "the indexes are out of range or out of order");
  return withItems(source, source.items.slice(start, end));
}

function reverse(source: SequenceValue): Value {
  const open = openElement(source);
  return open && open.cause.engine !== "lacks" ? derive(open) : withItems(source, source.items.toReversed());
}

function concat(sources: SequenceValue[], site: Site): Value {
  if (sources.length === 0) fail(site, "it takes at least 1 argument");
  checkCount(
    sources.reduce((sum, { items }) => sum + items.length, 0),
    site.at,
  );
  if (sources.every(({ kind }) => kind === "list")) {
    spend(site.scope.host, summarizeAll(sources).size, site.at);
    const unified = convertElements(sources, DYNAMIC);
    if (typeof unified === "object" && unified.element.kind === "list") {
      return listValue(
        unified.items.flatMap((each) => (isSequence(each) ? each.items : [])),
        unified.element.element,
      );
    }
  }
  const joined = tupleValue(sources.flatMap(({ items }) => items));
  return sources.some(({ untyped }) => untyped) ? { ...joined, untyped: true } : joined;
}

function flatten(source: SequenceValue, site: Site): Value {
  const items: Value[] = [];
  let marks = 0;
  let unknown: UnknownValue | undefined;
  const add = (value: Value): void => {
    if (isSequence(value)) {
      marks |= value.marks;
      unknown = stronger(unknown, openElement(value));
      spend(site.scope.host, value.items.length * COST.expression, site.at);
      value.items.forEach(add);
    } else if (
      value.kind === "unknown" &&
      ["dynamic", "list", "set", "tuple"].includes(value.type.kind) &&
      !value.pieces
    ) {
      // Where we have no type, the engine may know that it is a string, and then keeps it as an element.
      unknown = stronger(unknown, value.type.kind === "dynamic" && !value.typeless ? unproven(value) : value);
    } else items.push(value);
  };
  add(source);
  return withMarks(unknown ? chosenBy(unknown, items) : tupleValue(items), marks);
}

function chunklist(source: SequenceValue, size: number, site: Site): Value {
  if (size < 0) fail(site, "the size must not be negative");
  const { items, element = DYNAMIC } = source;
  const step = size || items.length;
  const chunks = [];
  for (let at = 0; at < items.length; at += step) chunks.push(listValue(items.slice(at, at + step), element));
  spend(site.scope.host, items.length + chunks.length * COST.collection, site.at);
  return listValue(chunks, listOf(element));
}

function distinct(source: SequenceValue, site: Site): Value {
  spend(site.scope.host, remakeCost(source), site.at);
  return withItems(source, [...new Map(source.items.map((item) => [fingerprint(item), item])).values()]);
}

function sort(items: readonly Value[], site: Site): Value {
  const { unknown, characters } = summarizeAll(items);
  spend(site.scope.host, items.length * COST.collection + characters * COST.character, site.at);
  if (unknown) {
    // An engine that refines keeps the length.
    const keepsLength = unknown.cause.engine === "has" || dialectOf(site.scope.host).refines;
    const [only = NULL] = items;
    if (keepsLength) return listValue(items.length === 1 ? [only] : items.map(() => derive(unknown, STRING)), STRING);
    return derive(unknown, listOf(STRING));
  }
  const texts = items.map((item) => (item.kind === "string" ? item.value : fail(site, "an element is null")));
  return listOfStrings(texts.sort(compareText));
}
