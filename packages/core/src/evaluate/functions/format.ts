import { firstUnknown } from "../../value/inspect.js";
import { openElement } from "../../value/set.js";
import { force, stronger, summarizeAll } from "../../value/summary.js";
import { listOf, STRING } from "../../value/type.js";
import { chosenBy, derive, unproven } from "../../value/unknown.js";
import {
  isSequence,
  listValue,
  NULL,
  stringValue,
  withMarks,
  type UnknownValue,
  type Value,
} from "../../value/value.js";
import { bounded, checkLength, COST, spend, weightOf } from "../budget.js";
import { concatenate, type Text } from "../template.js";
import { define, fail, raw, repeated, text, type Family, type Site } from "./define.js";
import { formatVerb, type Verb } from "./format-verb.js";

/** `format` and `formatlist`. */
export const formatFunctions = (): Family => ({
  format: define([text, repeated(raw)], STRING, (spec, args, site) => format(spec, wholly(args, site), site), {
    handles: "elements",
  }),
  formatlist: define(
    [text, repeated(raw)],
    listOf(STRING),
    (spec, args, site) => formatlist(spec, wholly(args, site), site),
    { handles: "elements" },
  ),
});

const wholly = (args: readonly Value[], { at }: Site): Value[] => args.map((arg) => bounded(force(arg), at));

const VERB = /%(?:%|([0#+ -]*)([1-9]\d*)?(?:\.(\d*))?(?:\[([1-9]\d*)\])?([A-Za-z]))/y;

function format(spec: string, args: readonly Value[], site: Site): Text {
  const { scope, at } = site;
  const { unknown, marks } = summarizeAll(args);
  const parts: Text[] = [];
  let copied = 0;
  let next = 1;
  let highest = 0;
  let length = 0;
  for (let start = spec.indexOf("%"); start >= 0; start = spec.indexOf("%", copied)) {
    spend(scope.host, COST.collection, at);
    VERB.lastIndex = start;
    const match = VERB.exec(spec);
    if (!match) return unknown ? derive(unknown, STRING) : fail(site, "the format has a malformed verb");
    const { 0: whole, 1: flags = "", 2: width = "0", 3: precision, 4: position, 5: letter } = match;
    if (start > copied || !letter) parts.push(stringValue(spec.slice(copied, letter ? start : start + 1)));
    copied = start + whole.length;
    if (!letter) continue;
    const index = position === undefined ? next : Number(position);
    next = index + 1;
    highest = Math.max(highest, index);
    const arg = args[index - 1];
    if (!arg)
      return unknown ? derive(unknown, STRING) : fail(site, "the format has more verbs than there are arguments");
    const verb: Verb = {
      flags,
      width: Number(width),
      precision: precision === undefined ? undefined : Number(precision),
      letter,
    };
    checkLength(length + verb.width + (verb.precision ?? 0), at);
    spend(scope.host, weightOf(arg), at);
    const inner = firstUnknown(arg);
    const isPlain = arg === inner && (whole === "%s" || whole === "%v");
    const open = inner && (isPlain ? inner : derive(inner, STRING));
    const part = open ?? stringValue(formatVerb(verb, arg, site));
    if (part.kind === "string") length += part.value.length;
    parts.push(part);
  }
  if (highest < args.length)
    return unknown ? derive(unknown, STRING) : fail(site, "there are more arguments than verbs");
  parts.push(withMarks(stringValue(spec.slice(copied)), marks));
  const result = concatenate(parts, scope.host, at);
  // An argument that no verb uses makes the result unknown all the same.
  return unknown && result.kind === "string" ? withMarks(derive(unknown, STRING), marks) : result;
}

function formatlist(spec: string, args: readonly Value[], site: Site): Value {
  let unknown: UnknownValue | undefined;
  for (const arg of args) {
    unknown = stronger(unknown, openElement(arg));
    if (arg.kind !== "unknown" || arg.pieces) continue;
    // Where we have no type, the engine may know that it is a string, and then knows the result's length.
    if (arg.type.kind === "dynamic") unknown = stronger(unknown, unproven(arg));
    else if (["list", "set", "tuple"].includes(arg.type.kind)) unknown = stronger(unknown, arg);
  }
  if (unknown) return chosenBy(unknown, args, listOf(STRING));
  const [length = 1, other] = new Set(args.filter(isSequence).map(({ items }) => items.length));
  if (other !== undefined) fail(site, "the lists have different lengths");
  const rowAt = (index: number): Value[] => args.map((arg) => (isSequence(arg) ? (arg.items[index] ?? NULL) : arg));
  return listValue(
    Array.from({ length }, (_, index) => format(spec, rowAt(index), site)),
    STRING,
  );
}
