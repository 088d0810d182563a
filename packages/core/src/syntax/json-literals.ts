import { endOf } from "./characters.js";

const JSON_TEXT = /[^"\\]*/y;
const JSON_COLON = /\s*:/y;
const JSON_BARE = /[^\s"{}[\],:]*/y;

/** The literal content of a JSON file. Property names are none, as the names of arguments are none in the native syntax. */
export function jsonLiterals(text: string): [start: number, end: number][] {
  const spans: [start: number, end: number][] = [];
  for (let at = 0; at < text.length; at++) {
    const start = at;
    if (text[at] === '"') {
      at = endOf(JSON_TEXT, text, at + 1);
      while (text[at] === "\\") at = endOf(JSON_TEXT, text, Math.min(at + 2, text.length));
      const isName = endOf(JSON_COLON, text, at + 1) > at + 1 && !text.slice(start, at).includes("\n");
      if (!isName && at > start + 1) spans.push([start + 1, at]);
    } else {
      const end = endOf(JSON_BARE, text, at);
      if (end > at && !/^(?:true|false|null)$/.test(text.slice(at, end))) spans.push([at, end]);
      at = Math.max(at, end - 1);
    }
  }
  return spans;
}
