import { RE2JS, RE2JSSyntaxException, type Matcher } from "re2js";
import { DYNAMIC, listOf, STRING } from "../../value/type.js";
import { listValue, nullValue, objectValue, tupleValue, type Value } from "../../value/value.js";
import { typeOf } from "../../value/type-of.js";
import { checkCount, checkLength, COST, spend } from "../budget.js";
import { define, fail, madeString, text, type Family, type Site } from "./define.js";

/** Functions on regular expressions, which have RE2's syntax and match in linear time. */
export const regexFunctions = (): Family => ({
  regex: define([text, text], DYNAMIC, regex, { refined: "bounded" }),
  regexall: define([text, text], listOf(DYNAMIC), regexall),
});

const MOST_PATTERNS = 500;
const patterns = new Map<string, RE2JS>();

function compile(source: string, site: Site): RE2JS {
  let pattern = patterns.get(source);
  if (pattern) return pattern;
  // Each repeat such as {1000} can multiply the program's size.
  spend(site.scope.host, 1000 + source.length * (/\{\d{3}/.test(source) ? 10_000 : 100), site.at);
  try {
    pattern = RE2JS.compile(source);
  } catch (error) {
    if (error instanceof RE2JSSyntaxException) fail(site, "the pattern is not a valid regular expression");
    throw error;
  }
  if (patterns.size >= MOST_PATTERNS) patterns.clear();
  patterns.set(source, pattern);
  return pattern;
}

/** Each match in turn. Like the engine, it skips an empty match right after another match. */
function* matches(pattern: RE2JS, subject: string, { scope, at }: Site): Generator<Matcher, void> {
  const matcher = pattern.matcher(subject);
  const width = 1 + pattern.programSize() / 4;
  spend(scope.host, subject.length * width, at);
  // With a repeat and a choice, as in `a.*c|a`, each search may read all that is left and then settle for less.
  const rereads = /[*+{]/.test(pattern.pattern()) && /\||[^(]\?|\)[*+{]/.test(pattern.pattern());
  let from = 0;
  let previousEnd = -1;
  while (from <= subject.length && matcher.find(from)) {
    const start = matcher.start();
    const end = matcher.end();

    spend(scope.host, 4 * COST.collection + (subject.length - end) * (rereads ? 1 : 1 / 64), at);
    if (end > start || start !== previousEnd) yield matcher;
    previousEnd = end;
    // After an empty match, the search goes on one character further.
    const characterLength = (subject.codePointAt(end) ?? 0) > 0xffff ? 2 : 1;
    from = end > start ? end : end + characterLength;
  }
}

/** Whether a pattern matches anywhere in a text. */
export const isMatch = (source: string, subject: string, site: Site): boolean =>
  matches(compile(source, site), subject, site).next().done !== true;

/** A match as a string, a tuple of its groups, or an object of its named groups. */
function captures(pattern: RE2JS, group: (index: number) => string | null, site: Site): Value {
  const read = (index: number): Value => {
    const found = group(index);
    return found === null ? nullValue(STRING) : madeString(found);
  };
  const count = pattern.groupCount();
  const named = Object.entries(pattern.namedGroups());
  if (count === 0) return read(0);
  if (named.length === 0) return tupleValue(Array.from({ length: count }, (_, index) => read(index + 1)));
  if (named.length < count) fail(site, "the pattern mixes named and unnamed groups");
  return objectValue(new Map(named.map(([name, index]) => [name, read(index)])));
}

function regex(source: string, subject: string, site: Site): Value {
  const pattern = compile(source, site);
  const match = matches(pattern, subject, site).next().value;
  return match ? captures(pattern, (index) => match.group(index), site) : fail(site, "the pattern does not match");
}

function regexall(source: string, subject: string, site: Site): Value {
  const pattern = compile(source, site);
  const element = typeOf(captures(pattern, () => null, site));
  const found = [];
  for (const match of matches(pattern, subject, site)) {
    checkCount(found.push(captures(pattern, (index) => match.group(index), site)), site.at);
  }
  return listValue(found, element);
}

/** Replaces each match, with `$1`, `$name` and `${name}` standing for its groups. */
export function replaceMatches(subject: string, source: string, replacement: string, site: Site): string {
  const pattern = compile(source, site);
  const named = new Map(Object.entries(pattern.namedGroups()));
  // Text and references in turn.
  const parts = replacement.split(/\$(\$|[\p{L}\p{Nd}_]+|\{[\p{L}\p{Nd}_]+\})/u);
  let result = "";
  let copied = 0;
  for (const match of matches(pattern, subject, site)) {
    spend(site.scope.host, parts.length * COST.element, site.at);
    result += subject.slice(copied, match.start());
    copied = match.end();
    for (const [index, part] of parts.entries()) {
      if (index % 2 === 0 || part === "$") result += part;
      else {
        const name = part.startsWith("{") ? part.slice(1, -1) : part;
        const group = /^(?:0|[1-9]\d*)$/.test(name) ? Number(name) : named.get(name);
        if (group !== undefined && group <= pattern.groupCount()) result += match.group(group) ?? "";
      }
      checkLength(result.length, site.at);
    }
  }
  return result + subject.slice(copied);
}
