import { endOf, identifierEnd, isDigit } from "./characters.js";
import { jsonLiterals } from "./json-literals.js";

type Range = [start: number, end: number];

/** What encloses the current offset: a quoted string, a brace or sequence, or a heredoc and its marker. */
type Context = { readonly kind: "quoted" | "brace" } | { readonly kind: "heredoc"; readonly marker: string };

/**
 * The offsets of all literal content in a file, in order: text in strings and heredocs, numbers and comments.
 * It needs no valid syntax, and covers more where in doubt.
 */
export function literalSpans(text: string, json: boolean): Range[] {
  return json ? jsonLiterals(text) : nativeLiterals(text);
}

const REST_OF_LINE = /[^\r\n]*/y;
const NUMBER = /[\w.+-]*/y;
const HEREDOC = /<<-?"?([\w\x80-\uffff-]+)"?[ \t]*\r?\n/y;
const SINGLE_QUOTED = /['`‘“][^\r\n]*/y;
/** A bare word as a whole value is a keyword or a type, or else a string that has lost its quotes. */
const BARE_VALUE =
  /(?<!provider[ \t]{0,80})=[ \t]*(?!(?:true|false|null|string|number|bool|any)\b)(?=[\w/+-]+=*[ \t]*(?:[\r\n]|$))/y;

function nativeLiterals(text: string): Range[] {
  const spans: Range[] = [];
  const stack: Context[] = [];
  let at = 0;
  const cover = (start: number, end: number): void => {
    if (end > start) spans.push([start, end]);
    at = end;
  };

  function scanText(context: Context): void {
    const start = at;
    const quoted = context.kind === "quoted";
    if (context.kind === "heredoc" && text[at - 1] === "\n") {
      const lineEnd = endOf(REST_OF_LINE, text, at);
      if (text.slice(at, lineEnd).trim() === context.marker) {
        stack.pop();
        at = lineEnd;
        return;
      }
    }
    let end = at;
    for (; end < text.length && text[end] !== "\n" && !(quoted && text[end] === '"'); end++) {
      if (quoted && text[end] === "\\") end++;
      else if (
        text[end] === "{" &&
        end > start &&
        /^[^$]?\$$|^[^%]?%$/.test(text.slice(Math.max(start, end - 2), end))
      ) {
        cover(start, end - 1);
        stack.push({ kind: "brace" });
        at = end + 1;
        return;
      }
    }
    cover(start, Math.min(text[end - 1] === "\r" && end > start ? end - 1 : end, text.length));
    at = end + 1;
    if (!quoted) return;
    stack.pop();
    if (text[end] !== '"') coverOpenString(Math.min(end, text.length));
    // A word right after a closing quote is most likely more of the string.
    else if (/\w/.test(text.charAt(at))) cover(at, endOf(REST_OF_LINE, text, at));
  }

  /** An open string may have begun at its line's first quote, and been meant to go on as far as the next one. */
  function coverOpenString(lineEnd: number): void {
    const start = text.indexOf('"', text.lastIndexOf("\n", lineEnd - 1) + 1) + 1 || lineEnd;
    while ((spans.at(-1)?.[0] ?? -1) >= start) spans.pop();
    const next = text.indexOf('"', lineEnd);
    cover(Math.min(start, lineEnd), next < 0 ? text.length : endOf(REST_OF_LINE, text, next));
    stack.length = 0;
  }

  function scanCode(): void {
    const character = text.charAt(at);
    if (character === "#") cover(at + 1, endOf(REST_OF_LINE, text, at));
    else if (text.startsWith("//", at)) cover(at + 2, endOf(REST_OF_LINE, text, at));
    else if (text.startsWith("/*", at)) {
      const close = text.indexOf("*/", at + 2);
      cover(at + 2, close < 0 ? text.length : close);
      at += 2;
    } else if (isDigit(text.charCodeAt(at))) {
      const end = endOf(NUMBER, text, at);
      const isIndex = text[at - 1] === "." || (text[at - 1] === "[" && /[\w\])]/.test(text.charAt(at - 2)));
      if (isIndex) at = end;
      else cover(at, end);
    } else if (endOf(SINGLE_QUOTED, text, at) > at) cover(at + 1, SINGLE_QUOTED.lastIndex);
    else if (!/[=!<>]/.test(text.charAt(at - 1)) && stack.length <= 1 && endOf(BARE_VALUE, text, at) > at) {
      cover(BARE_VALUE.lastIndex, endOf(REST_OF_LINE, text, at));
    } else scanStructure(character);
  }

  function scanStructure(character: string): void {
    HEREDOC.lastIndex = at;
    const marker = character === "<" && text[at - 1] !== "<" ? HEREDOC.exec(text)?.[1] : undefined;
    if (marker !== undefined) stack.push({ kind: "heredoc", marker });
    else if (character === '"') stack.push({ kind: "quoted" });
    else if (character === "{") stack.push({ kind: "brace" });
    else if (character === "}") stack.pop();
    at = marker === undefined ? Math.max(identifierEnd(text, at), at + 1) : HEREDOC.lastIndex;
  }

  while (at < text.length) {
    const context = stack.at(-1);
    if (context && context.kind !== "brace") scanText(context);
    else scanCode();
  }
  return spans;
}
