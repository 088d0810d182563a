import { identifierEnd, isDigit } from "./characters.js";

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

function endOf(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : at;
}

const REST_OF_LINE = /[^\r\n]*/y;
const NUMBER = /[\w.+-]*/y;
const HEREDOC = /<<-?([^\s"]+)[ \t]*\r?\n/y;
const SINGLE_QUOTED = /['`‘“][^\r\n]*/y;
/** A bare word as a whole value is a keyword or a type, or else a string that has lost its quotes. */
const BARE_VALUE = /=[ \t]*(?!(?:true|false|null|string|number|bool|any)\b)(?=[\w/+-]+=*[ \t]*(?:[\r\n]|$))/y;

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
    // A string that is left open may have been meant to go on, so all is covered as far as the next quote.
    if (text[end] === "\n") {
      const next = text.indexOf('"', at);
      const stop = next < 0 ? text.length : endOf(REST_OF_LINE, text, next);
      cover(at, stop);
    }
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

const JSON_TEXT = /[^"\\]*/y;
const JSON_COLON = /\s*:/y;
const JSON_BARE = /[^\s"{}[\],:]*/y;

/** Property names stay, as the names of arguments do in the native syntax. */
function jsonLiterals(text: string): Range[] {
  const spans: Range[] = [];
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
