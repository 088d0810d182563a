import { asText, compareText, sortedEntries } from "./inspect.js";
import { generalText, isNegative } from "./number-text.js";
import { compareNumbers, isInfinite } from "./number.js";
import { force, summarize } from "./summary.js";
import type { Type } from "./type.js";
import { isMapping, isSequence, type SequenceValue, type UnknownValue, type Value } from "./value.js";

function escape(character: string): string {
  const short = 'abtnvfr"\\'['\x07\b\t\n\v\f\r"\\'.indexOf(character)];
  const point = character.codePointAt(0) ?? 0;
  const unicode = point <= 0xffff ? { letter: "u", width: 4 } : { letter: "U", width: 8 };
  const { letter, width } = point < 0x80 ? { letter: "x", width: 2 } : unicode;
  return `\\${short ?? letter + point.toString(16).padStart(width, "0")}`;
}

/** A string as Go quotes it. */
const quoted = (text: string): string =>
  `"${/^[ !#-[\]-~]*$/.test(text) ? text : text.replace(/["\\]|(?! )[\p{C}\p{Z}]/gu, escape)}"`;

/** Text that is the same for equal values of one type. With `forOrder`, the engine sorts a set by such a text. */
export function fingerprint(value: Value, forOrder = false): string {
  const inner = (element: Value): string => `${fingerprint(element, forOrder)};`;
  if (isSequence(value)) {
    const content = value.items.map(inner).join("");
    return value.kind === "tuple" ? `<${content}>` : `[${content}]`;
  }
  if (isMapping(value)) {
    const entries = sortedEntries(value);
    if (value.kind === "object" && forOrder) return `<${entries.map(([, each]) => inner(each)).join("")}>`;
    return `{${entries.map(([key, each]) => `${quoted(key)}:${inner(each)}`).join("")}}`;
  }
  if (value.kind === "string") return quoted(value.value);
  if (value.kind === "bool") return value.value ? "T" : "F";
  if (value.kind !== "number") return value.kind === "null" ? "~" : "?";
  const isShort = !value.exact && Number.isInteger(value.value) && Math.abs(value.value) < 1e10;
  if (isShort || isInfinite(value) || !forOrder) return asText(value) ?? "";
  return (isNegative(value) ? "-" : "") + generalText(value, 10);
}

/** Known values come first, then unknown ones, then nulls. */
function rankOf({ kind }: Value): number {
  if (kind === "null") return 2;
  return kind === "unknown" ? 1 : 0;
}

/** A set of values of one type, in the engine's order. It takes on their marks. Unknown elements all stay. */
export function setValue(elements: readonly Value[], element: Type): SequenceValue {
  const seen = new Set<string>();
  const members = [];
  let marks = 0;
  for (const value of elements.map(force)) {
    const summary = summarize(value);
    marks |= summary.marks;
    const identity = value.kind === "string" ? `"${value.value}` : fingerprint(value);
    if (!summary.unknown && seen.has(identity)) continue;
    seen.add(identity);
    members.push({ value, key: summary.depth > 0 ? fingerprint(value, true) : identity });
  }
  members.sort((a, b) =>
    a.value.kind === "number" && b.value.kind === "number"
      ? compareNumbers(a.value, b.value)
      : rankOf(a.value) - rankOf(b.value) || compareText(a.key, b.key),
  );
  return { kind: "set", items: members.map(({ value }) => value), element, marks };
}

/** The unknown element that leaves a set's length and order open, since it may equal another. */
export function openElement(value: Value): UnknownValue | undefined {
  return value.kind === "set" && value.items.length > 1 ? summarize(value).unknown : undefined;
}
