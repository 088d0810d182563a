import { asText, sortedEntries } from "../../value/inspect.js";
import { STRING } from "../../value/type.js";
import { isMapping, isSequence, type Value } from "../../value/value.js";
import { checkLength, COST, countOf, spend } from "../budget.js";
import { bytesOf } from "./bytes.js";
import { beyondUs, type Site } from "./define.js";

const WIDTH = 80;
const LONGEST_SIMPLE_KEY = 128;
const UNPRINTABLE = /[^\n -~\xa0-\ud7ff\ue000-\ufefe\uff00-\ufffd]/;
const ESCAPED = /["\\\u2028\u2029]|[^ -~\xa0-\ud7ff\ue000-\ufefe\uff00-\ufffd]/u;
const SHORT_ESCAPES: Readonly<Record<string, string>> = {
  "\0": "0",
  "\x07": "a",
  "\b": "b",
  "\t": "t",
  "\n": "n",
  "\v": "v",
  "\f": "f",
  "\r": "r",
  "\x1b": "e",
  '"': '"',
  "\\": "\\",
  "\x85": "N",
  "\u2028": "L",
  "\u2029": "P",
};

function escape(character: string): string {
  if (!ESCAPED.test(character)) return character;
  const short = SHORT_ESCAPES[character];
  if (short) return `\\${short}`;
  const hex = (character.codePointAt(0) ?? 0).toString(16).toUpperCase();
  if (hex.length <= 2) return `\\x${hex.padStart(2, "0")}`;
  return hex.length <= 4 ? `\\u${hex.padStart(4, "0")}` : `\\U${hex.padStart(8, "0")}`;
}

/** A string in double quotes that starts at a column, folded at the first space past the width. */
function quoted(text: string, startColumn: number, indent: string): string {
  let result = '"';
  let column = startColumn + 1;
  let at = 0;
  for (const character of text) {
    const folds = character === " " && column > WIDTH && at > 0 && at < text.length - 1 && text[at - 1] !== " ";
    at += character.length;
    const written = folds ? indent + (text[at] === " " ? "\\" : "") : escape(character);
    result += folds ? `\n${written}` : written;
    column = written.length + (folds ? 0 : column);
  }
  return `${result}"`;
}

function literal(text: string, indent: string): string {
  const keepsEmptyLines = text === "\n" || text.endsWith("\n\n") ? "+" : "";
  const chomping = text.endsWith("\n") ? keepsEmptyLines : "-";
  const lines = text
    .replace(/\n$/, "")
    .split("\n")
    .map((line) => line && indent + line);
  return `|${/^[ \n]/.test(text) ? "2" : ""}${chomping}\n${lines.join("\n")}`;
}

/** `yamlencode`, in the engine's own layout. Long or multi-line keys, and unusual line breaks, give an unknown. */
export function encodeYaml(root: Value, site: Site): Value | string {
  const lines: string[] = [];
  const output = { length: 0, reproducible: true };

  function scalar(value: Value, column: number, indent: string): string {
    if (isSequence(value) || isMapping(value)) return isMapping(value) ? "{}" : "[]";

    if (value.kind !== "string") return asText(value) ?? "null";
    const text = value.value;
    spend(site.scope.host, text.length * (COST.element + indent.length * COST.character), site.at);
    if (text.includes("\n") && /[\u2028\u2029]/.test(text)) output.reproducible = false;
    const isBlock = text.includes("\n") && !UNPRINTABLE.test(text) && !/ (?:\n|$)/.test(text);
    return isBlock ? literal(text, indent) : quoted(text, column, indent);
  }

  /** Writes a value whose first line starts with `lead`, and whose entries or items stand at `indent`. */
  function write(value: Value, lead: string, indent: string): void {
    if (isSequence(value) && value.items.length > 0) {
      for (const [index, item] of value.items.entries()) write(item, `${index > 0 ? indent : lead}- `, `${indent}  `);
    } else if (isMapping(value) && value.entries.size > 0) {
      for (const [index, [key, item]] of sortedEntries(value).entries()) {
        if (/[\r\n\x85\u2028\u2029]/.test(key) || bytesOf(key).length > LONGEST_SIMPLE_KEY) output.reproducible = false;
        const head = `${index > 0 ? indent : lead}${quoted(key, -Infinity, "")}:`;
        const inner = isSequence(item) ? indent : `${indent}  `;
        if (countOf(item) > 0) addLine(head);
        write(item, countOf(item) > 0 ? inner : `${head} `, inner);
      }
    } else addLine(lead + scalar(value, lead.length, indent || "  "));
  }

  function addLine(line: string): void {
    output.length += line.length;
    checkLength(output.length, site.at);
    lines.push(line);
  }

  write(root, "", "");
  if (root.kind === "number" || root.kind === "bool" || root.kind === "null") lines.push("...");
  return output.reproducible
    ? `${lines.join("\n")}\n`
    : beyondUs(site, STRING, "this YAML layout is not reproduced here");
}
