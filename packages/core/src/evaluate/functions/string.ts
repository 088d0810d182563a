import { flatten } from "../../source/flatten.js";
import { trimEnd, trimStart } from "../../syntax/characters.js";
import { summarizeAll } from "../../value/summary.js";
import { BOOL, listOf, STRING } from "../../value/type.js";
import { derive, unproven } from "../../value/unknown.js";
import { stringValue, type Value } from "../../value/value.js";
import { checkCount, checkLength, COST, spend } from "../budget.js";
import { dialectOf } from "../dialect.js";
import { concatenate, type Text } from "../template.js";
import {
  define,
  fail,
  integer,
  listOfStrings,
  parameter,
  repeated,
  stringList,
  text,
  type Family,
  type Site,
} from "./define.js";
import { graphemes, joined } from "./graphemes.js";
import { replaceMatches } from "./regex.js";

/** Functions on strings. */
export const stringFunctions = (): Family => ({
  lower: define([text], STRING, (value, site) => mapCase(value, toLower, site)),
  upper: define([text], STRING, (value, site) => mapCase(value, toUpper, site)),
  title: define([text], STRING, title),
  chomp: define([text], STRING, (value) => trimSet(value, "\r\n", false)),
  trim: define([text, text], STRING, (value, characters) => trimSet(value, characters, true)),
  trimspace: define([text], STRING, (value) => trimStart(trimEnd(value))),
  trimprefix: define([text, text], STRING, (value, prefix) =>
    value.slice(value.startsWith(prefix) ? prefix.length : 0),
  ),
  trimsuffix: define([text, text], STRING, (value, suffix) =>
    value.slice(0, value.length - (value.endsWith(suffix) ? suffix.length : 0)),
  ),
  startswith: define([{ ...parameter(STRING, (value) => value as Text), takesUnknown: true }, text], BOOL, startswith, {
    handles: "elements",
  }),
  endswith: define([text, text], BOOL, (value, suffix) => value.endsWith(suffix)),
  strcontains: define([text, text], BOOL, (value, part) => value.includes(part)),
  strrev: define([text], STRING, (value, site) => joined(Array.from(graphemes(value, site)).reverse())),
  substr: define([text, integer, integer], STRING, substr),
  split: define([text, text], listOf(STRING), (separator, value, site) => listOfStrings(split(value, separator, site))),
  join: define([text, repeated(stringList)], STRING, join, { handles: "elements" }),
  indent: define([integer, text], STRING, indent),
  replace: define([text, text, text], STRING, replace),
});

const isOneCharacter = (value: string): boolean => String.fromCodePoint(value.codePointAt(0) ?? 0) === value;
const toLower = (value: string): string => value.replaceAll("İ", "i").toLowerCase();

function toUpper(value: string): string {
  const upper = value.toUpperCase();
  if (!isOneCharacter(value) || isOneCharacter(upper)) return upper;
  // Greek letters with an iota below have a capital of their own.
  const point = value.charCodeAt(0);
  if (/[ᾀ-ᾇᾐ-ᾗᾠ-ᾧ]/.test(value)) return String.fromCharCode(point + 8);
  return /[ᾳῃῳ]/.test(value) ? String.fromCharCode(point + 9) : value;
}

/** The engine maps one character at a time, and never to several. */
function mapCase(value: string, change: (text: string) => string, { scope, at }: Site): string {
  if (!/[\x80-\uffff]/.test(value)) return change(value);
  spend(scope.host, value.length * COST.element, at);
  return value.replace(/./gsu, change);
}

function title(value: string, { scope, at }: Site): string {
  spend(scope.host, value.length * COST.expression, at);
  return value.replace(/(?<=^|[^\w\x80-\u{10ffff}]|\p{White_Space})./gsu, (letter) => {
    // Digraphs such as "ǆ" have a title case between their two cases, and Georgian has none.
    const digraph = "ǄǅǆǇǈǉǊǋǌǱǲǳ".indexOf(letter);
    if (digraph >= 0) return "ǅǈǋǲ".charAt(digraph / 3);
    return /[\u10d0-\u10ff]/.test(letter) ? letter : toUpper(letter);
  });
}

function trimSet(value: string, characters: string, bothEnds: boolean): string {
  const set = new Set(characters);
  let start = 0;
  let end = value.length;
  while (bothEnds && start < end) {
    const first = String.fromCodePoint(value.codePointAt(start) ?? 0);
    if (!set.has(first)) break;
    start += first.length;
  }
  while (start < end) {
    const last = value.slice((value.codePointAt(end - 2) ?? 0) > 0xffff ? end - 2 : end - 1, end);
    if (!set.has(last)) break;
    end -= last.length;
  }
  return value.slice(start, end);
}

function startswith(value: Text, prefix: string, { scope, at }: Site): Value | boolean {
  spend(scope.host, prefix.length * COST.character, at);
  if (value.kind === "string") return value.value.startsWith(prefix);
  const { refines } = dialectOf(scope.host);
  if (refines && value.prefix?.startsWith(prefix)) return true;
  const result = derive(value, BOOL, "not-null");
  return (refines && value.refined === "bounded") || prefix === "" ? unproven(result) : result;
}

function substr(value: string, offset: number, length: number, site: Site): string {
  const rest = graphemes(value, site).slice(offset);
  // With a negative offset, the engine takes a length of zero for "all".
  return joined(length < 0 || (length === 0 && offset < 0) ? rest : rest.slice(0, length));
}

function split(value: string, separator: string, { scope, at }: Site): string[] {
  let count = separator === "" ? value.length : 1;
  for (let next = value.indexOf(separator); separator !== "" && next >= 0; count++) {
    next = value.indexOf(separator, next + separator.length);
  }
  checkCount(count, at);
  spend(scope.host, count, at);
  return separator === "" ? Array.from(value) : value.split(separator);
}

function join(separator: string, lists: (readonly Value[])[], site: Site): Value {
  if (lists.length === 0) fail(site, "it takes at least one list");
  const items = flatten(lists);
  spend(site.scope.host, items.length * COST.element, site.at);
  const between = stringValue(separator);
  const parts: Text[] = [];
  items.forEach((item, index) => {
    if (item.kind !== "string" && item.kind !== "unknown") return;
    if (index > 0) parts.push(between);
    parts.push(item);
  });
  if (items.some(({ kind }) => kind === "null") && !summarizeAll(items).unknown) fail(site, "an element is null");
  const result = concatenate(parts, site.scope.host, site.at);
  return result.kind === "unknown" ? { ...result, refined: "not-null" } : result;
}

function replaceText(value: string, part: string, replacement: string, site: Site): string {
  const parts = part === "" ? ["", ...split(value, "", site), ""] : split(value, part, site);
  checkLength(value.length + (parts.length - 1) * (replacement.length - part.length), site.at);
  return parts.join(replacement);
}

function indent(spaces: number, value: string, site: Site): string {
  if (spaces < 0) fail(site, "the number of spaces must not be negative");
  checkLength(spaces, site.at);
  return replaceText(value, "\n", `\n${" ".repeat(spaces)}`, site);
}

function replace(value: string, part: string, replacement: string, site: Site): string {
  const isPattern = part.length > 1 && part.startsWith("/") && part.endsWith("/");
  return isPattern
    ? replaceMatches(value, part.slice(1, -1), replacement, site)
    : replaceText(value, part, replacement, site);
}
