import fc from "fast-check";

import { describe, expect, it } from "vitest";
import { convert } from "../value/convert.js";
import { deepMarks, firstUnknown } from "../value/inspect.js";
import { toJson } from "../value/json.js";
import { summarize } from "../value/summary.js";
import { listOf, mapOf, STRING } from "../value/type.js";
import { numberValue, SECRET, stringValue, tupleValue, unknownValue, withMarks } from "../value/value.js";
import { evaluateText } from "./test-scope.js";

const many = tupleValue(Array.from({ length: 200 }, (_, n) => numberValue(n)));
const plain = stringValue("a");
const secret = withMarks(plain, SECRET);
const unknown = (because) => unknownValue({ engine: "lacks", because });

/** The body's value for each of some values of `x`, evaluated in turn. */
const forEach = (values, body) =>
  evaluateText(`[for x in xs : ${body}]`, { names: { many, xs: tupleValue(values) } }).items;

describe("a costly expression that is evaluated again", () => {
  it("gives the earlier value for the same inputs", () => {
    const [, second, third, other] = forEach([plain, plain, plain, stringValue("b")], "[for n in many : x]");
    expect(third).toBe(second);
    expect(toJson(other)[0]).toBe("b");
  });

  it("tells a secret from the same text without the mark", () => {
    const results = forEach([plain, plain, secret, secret, plain], "[for n in many : x]");
    expect(results.map(deepMarks)).toEqual([0, 0, SECRET, SECRET, 0]);
  });

  it("tells the mark of an object whose attribute it reads", () => {
    const object = evaluateText('{ team = "a" }');
    const results = forEach([object, object, withMarks(object, SECRET), object], "[for n in many : x.team]");
    expect(results.map(deepMarks)).toEqual([0, 0, SECRET, 0]);
  });

  it("keeps the cause of each unknown", () => {
    const results = forEach(["a", "b", "c"].map(unknown), "[for n in many : x]");
    expect(results.map((each) => firstUnknown(each).cause.because)).toEqual(["a", "b", "c"]);
  });

  it("fails again only where it failed", () => {
    const results = forEach(
      [0, 0, 0, 1, 0].map((n) => numberValue(n)),
      "can([for n in many : many[n + 1 - x]])",
    );
    expect(results.map(toJson)).toEqual([false, false, false, true, false]);
  });
});

describe("a filter that compares each element with one value", () => {
  const picked = (element, values) => forEach(values, `[for n in many : n if ${element} == x]`);
  const texts = ["1", "2", "none", "1"].map(stringValue);

  it("gives the matching elements in order", () => {
    expect(picked("tostring(n % 100)", texts).map(toJson)).toEqual([[1, 101], [2, 102], [], [1, 101]]);
  });

  it("marks the result with the secrets that it compared", () => {
    expect(picked("tostring(n)", [...texts, secret]).map(deepMarks)).toEqual([0, 0, 0, 0, SECRET]);
    expect(picked("sensitive(tostring(n))", texts).every((each) => deepMarks(each) & SECRET)).toBe(true);
  });

  it("is unknown where the value is", () => {
    expect(picked("tostring(n)", [...texts, unknown("a")]).at(-1).kind).toBe("unknown");
  });
});

describe("a filter that joins several conditions", () => {
  const elements =
    '[for n in range(40) : { n = n, odd = n % 2 == 1, tags = [n % 3, "t${n % 5}"], team = teams[n % 4], some = n % 6 == 0 ? null : [n % 2], key = [n, sensitive(n)][n == 9 ? 1 : 0] }]';
  const teams = evaluateText('["a", "1", 1, null]');
  const all = evaluateText(elements, { names: { teams } });
  const xs = tupleValue([
    ...evaluateText('[1, 1, "1", "a", "t2", "t", "", 7, true, null, [], [2, 1]]').items,
    secret,
    unknown("a"),
  ]);
  const term = fc.constantFrom(
    ...["e.n == x", "x == e.team", "e.team != x", "contains(e.tags, x)", "(e.n % 7 == x)", "e.odd", "e.n > 9"],
    ...["x != 7", "x", "e.team", "e.absent", "e.n == 3 || e.odd", "contains(e.team, x)", "sensitive(e.odd)"],
    ...['contains([x, 3, "a"], e.n)', "contains(x, e.n)", "contains([x], e.team)", "contains([], e.n)", "x == 1"],
    ...["startswith(e.tags[1], x)", "startswith(e.n, x)", "startswith(e.team, x)", "startswith(x, e.n)"],
    ...["(e.n == x || e.team == x)", "e.team != null", "e.team == null", "e.some != null", "contains(e.some, x)"],
    ...["e.key == x", "startswith(e.key, x)"],
  );
  const filter = fc
    .tuple(term, fc.array(fc.tuple(fc.constantFrom("&&", "||"), term), { maxLength: 3 }))
    .map((parts) => parts.flat(2).join(" "));
  const outcomes = (text) =>
    evaluateText(`[for x in xs : try([for e in all : e.n if ${text}], "fails")]`, { names: { all, xs } }).items.map(
      (each) => [toJson(each), deepMarks(each)],
    );

  it("gives what a pass over all elements gives", () => {
    const property = fc.property(filter, (text) => {
      // No index sees through the tuple.
      expect(outcomes(text)).toEqual(outcomes(`[${text}][0]`));
    });
    fc.assert(property, { seed: 17, numRuns: 200 });
  });
});

it("a large value is converted to a type once, and keeps its own marks", () => {
  const type = listOf(STRING);
  expect(convert(withMarks(many, SECRET), type).marks).toBe(SECRET);
  expect(convert(many, type).marks).toBe(0);
  expect(convert(many, type)).toBe(convert(many, type));
});

describe("a merge that shares the entries of a large map", () => {
  const large = '{ for n in range(500) : "k${n}" => [n, sensitive(n)][n == 7 ? 1 : 0] }';

  it("equals one that copies them", () => {
    const merged = evaluateText(`merge({ k1 = "early", a = 1 }, ${large}, { k2 = "late", b = 2 })`);
    const entries = Array.from(merged.entries, ([key, { value }]) => [key, value]);
    const numbers = Object.fromEntries(Array.from({ length: 500 }, (_, n) => [`k${n}`, n]));
    expect(Object.fromEntries(entries)).toEqual({ ...numbers, a: 1, b: 2, k2: "late" });
    expect(summarize(merged)).toEqual(summarize({ ...merged, entries: new Map(merged.entries) }));
    expect(merged.entries.size).toBe(502);
  });

  it("is converted like one that copies them", () => {
    const type = mapOf(STRING);
    for (const base of [large, '{ for n in range(500) : "k${n}" => [n, [n]][n == 2 ? 1 : 0] }']) {
      const merged = evaluateText(`merge(${base}, { k2 = true, b = 2 })`);
      const copied = convert({ ...merged, entries: new Map(merged.entries) }, type);
      const shared = convert(merged, type);
      expect({ ...shared, entries: new Map(shared.entries) }).toEqual(copied);
    }
    expect(convert(evaluateText(`merge(${large}, { b = [] })`), type)).toContain("a string is required");
  });

  it("holds a secret unless that is replaced", () => {
    expect(deepMarks(evaluateText(`merge(${large}, { k6 = 1 })`)) & SECRET).toBe(SECRET);
    expect(deepMarks(evaluateText(`merge(${large}, { k7 = 1 })`))).toBe(0);
  });
});
