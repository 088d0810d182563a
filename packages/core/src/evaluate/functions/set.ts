import { convert, convertElements } from "../../value/convert.js";
import { fingerprint, openElement, setValue } from "../../value/set.js";
import { stronger, summarizeAll } from "../../value/summary.js";
import { DYNAMIC, listOf, setOf, type Type } from "../../value/type.js";
import { chosenBy, unproven } from "../../value/unknown.js";
import {
  isSequence,
  listValue,
  tupleValue,
  type SequenceValue,
  type UnknownValue,
  type Value,
} from "../../value/value.js";
import { bounded, checkCount, COST, spend, weightOf } from "../budget.js";
import { define, fail, repeated, sequence, set, type Family, type Site } from "./define.js";

/** Functions on sets. */
export const setFunctions = (): Family => ({
  setunion: define([set, repeated(set)], setOf(DYNAMIC), (first, rest, site) => union([first, ...rest], site), {
    handles: "elements",
  }),
  setintersection: define([set, repeated(set)], setOf(DYNAMIC), (first, rest, site) =>
    keep([first, ...rest], true, site),
  ),
  setsubtract: define([set, set], setOf(DYNAMIC), (first, second, site) => keep([first, second], false, site)),
  setproduct: define([repeated(sequence)], DYNAMIC, product, { handles: "marks", refined: "bounded" }),
});

function unifySets(sets: readonly SequenceValue[], site: Site): { members: (readonly Value[])[]; element: Type } {
  const typed = sets.filter(({ items, element }) => items.length > 0 || element?.kind !== "dynamic");
  const unified = convertElements(typed, DYNAMIC);
  if (typeof unified === "string") fail(site, "all sets must have the same type of element");
  const members = sets.map((each) => {
    const converted = convert(each, unified.element);
    return typeof converted === "object" && isSequence(converted) ? converted.items : each.items;
  });
  return { members, element: unified.element.kind === "set" ? unified.element.element : DYNAMIC };
}

function union(sets: readonly SequenceValue[], site: Site): Value {
  spend(site.scope.host, weightOf(tupleValue(sets)) * COST.collection, site.at);
  const { members, element } = unifySets(sets, site);
  return setValue(members.flat(), element);
}

/** The first set's elements that are in all of the others, or in none. */
function keep(sets: readonly SequenceValue[], shared: boolean, site: Site): Value {
  const { members, element } = unifySets(sets, site);
  const [first = [], ...rest] = members;
  const others = rest.map((items) => new Set(items.map((item) => fingerprint(item))));
  return setValue(
    first.filter((item) => others.every((other) => other.has(fingerprint(item)) === shared)),
    element,
  );
}

function product(given: SequenceValue[], site: Site): Value {
  if (given.length < 2) fail(site, "it takes at least 2 arguments");
  const open = given.map(openElement).reduce<UnknownValue | undefined>(stronger, undefined);
  if (open) return unproven(chosenBy(open, given));
  const factors = given.map((factor) => {
    const converted = factor.kind === "tuple" ? convert(factor, listOf(DYNAMIC)) : factor;
    return typeof converted === "object" && isSequence(converted)
      ? converted
      : fail(site, "all elements must have the same type");
  });
  const count = factors.some(({ items }) => items.length === 0)
    ? 0
    : factors.reduce((all, { items }) => all * items.length, 1);
  checkCount(count, site.at);
  spend(
    site.scope.host,
    summarizeAll(given).size + count * (COST.collection + factors.length * COST.expression),
    site.at,
  );
  const rows = Array.from({ length: count }, (_, row) => {
    let period = count;
    return tupleValue(
      factors.flatMap(({ items }) => items[Math.floor(row / (period /= items.length)) % items.length] ?? []),
    );
  });
  const element: Type = { kind: "tuple", elements: factors.map((factor) => factor.element ?? DYNAMIC) };
  const all = bounded(listValue(rows, element), site.at);
  if (factors.every(({ kind }) => kind !== "set")) return all;
  spend(site.scope.host, weightOf(all) * COST.collection, site.at);
  return setValue(rows, element);
}
