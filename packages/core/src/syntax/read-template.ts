import { normalize } from "../value/normalize.js";
import { assembleTemplate, removeIndent, type Segment } from "./assemble-template.js";
import * as char from "./characters.js";
import { readLoopHead } from "./read-collection.js";
import { readExpression } from "./read-expression.js";
import type { Scanner } from "./scanner.js";
import { literalNode } from "./literal-node.js";
import type { Expression } from "./tree.js";

const PLAIN_STRING = /"[^\u0300-\uffff"\\$%\r\n]*"/y;
const QUOTED_TEXT = /[^"\\$%\r\n]*/y;
const LINE_TEXT = /[^$%\n]*/y;
const UNICODE_ESCAPE = /u[\dA-Fa-f]{4}|U[\dA-Fa-f]{8}/y;
const ESCAPES: Readonly<Record<string, string>> = { n: "\n", r: "\r", t: "\t", '"': '"', "\\": "\\" };

/** Reads a string in double quotes. */
export function readQuoted(scanner: Scanner): Expression {
  const { file, text, at: start } = scanner;
  PLAIN_STRING.lastIndex = start;
  if (PLAIN_STRING.test(text)) {
    const end = (scanner.at = PLAIN_STRING.lastIndex);
    return literalNode(text.slice(start + 1, end - 1), file, start, end);
  }
  scanner.at++;
  const segments: Segment[] = [];
  for (;;) {
    readText(scanner, segments, true);
    const code = text.charCodeAt(scanner.at);
    if (code === char.QUOTE) return assembleTemplate(scanner, segments, start, ++scanner.at);
    if (code !== char.DOLLAR && code !== char.PERCENT) {
      scanner.fail("This string is not closed on its line. For several lines, use a heredoc.", start, scanner.at);
    }
    segments.push(readSequence(scanner, segments.at(-1)));
  }
}

/** Reads `<<MARKER` or `<<-MARKER`, and the lines up to the marker. */
export function readHeredoc(scanner: Scanner): Expression {
  const { text, at: start } = scanner;
  if (!scanner.takeText("<<")) scanner.unexpected("an expression");
  const indented = text.charCodeAt(scanner.at) === char.MINUS;
  if (indented) scanner.at++;
  const marker = scanner.name("the heredoc's marker");
  const opened = scanner.at;
  if (text.charCodeAt(scanner.at) === char.RETURN) scanner.at++;
  if (text.charCodeAt(scanner.at) !== char.NEWLINE) scanner.unexpected("a new line after the heredoc's marker");
  scanner.at++;
  const segments: Segment[] = [];
  for (;;) {
    const lineEnd = text.indexOf("\n", scanner.at);
    if (lineEnd < 0) scanner.fail("This heredoc is never closed by its marker and a new line.", start, opened);
    const line = char.trimEnd(text.slice(scanner.at, lineEnd));
    if (line.endsWith(marker) && char.trimStart(line) === marker) {
      const end = scanner.at + line.length;
      scanner.at = lineEnd;
      if (indented) removeIndent(segments);
      return assembleTemplate(scanner, segments, start, end);
    }
    if (line.includes("\r")) scanner.fail("A carriage return in a heredoc needs a line feed after it.");
    readLine(scanner, segments);
  }
}

/** Reads all of the text as a template, as in a template file or a JSON string. */
export function readBareTemplate(scanner: Scanner): Expression {
  const segments: Segment[] = [];
  while (scanner.at < scanner.text.length) readLine(scanner, segments);
  return assembleTemplate(scanner, segments, 0, scanner.at);
}

function readLine(scanner: Scanner, segments: Segment[]): void {
  while (!readText(scanner, segments, false) && scanner.at < scanner.text.length) {
    segments.push(readSequence(scanner, segments.at(-1)));
  }
}

/** Reads text up to a sequence, a closing quote or through a line's end, and says whether it was a line's end. */
function readText(scanner: Scanner, segments: Segment[], quoted: boolean): boolean {
  const { text, at: start } = scanner;
  const run = quoted ? QUOTED_TEXT : LINE_TEXT;
  let value = "";
  let code: number;
  for (;;) {
    run.lastIndex = scanner.at;
    run.test(text);
    value += text.slice(scanner.at, run.lastIndex);
    const at = (scanner.at = run.lastIndex);
    code = text.charCodeAt(at);
    if (code === char.BACKSLASH) value += readEscape(scanner);
    else if ((code !== char.DOLLAR && code !== char.PERCENT) || text.charCodeAt(at + 1) === char.OPEN_BRACE) break;
    else if (text.charCodeAt(at + 1) === code && text.charCodeAt(at + 2) === char.OPEN_BRACE) {
      value += text.slice(at + 1, (scanner.at += 3));
    } else value += text.charAt(scanner.at++);
  }
  const endsLine = !quoted && code === char.NEWLINE;
  if (endsLine) value += text.charAt(scanner.at++);
  if (scanner.at > start) {
    const previous = segments.at(-1);
    if (previous && previous.kind !== "text" && previous.stripsNext) value = char.trimStart(value);
    segments.push({ kind: "text", text: normalize(value), start, end: scanner.at });
  }
  return endsLine;
}

function readEscape(scanner: Scanner): string {
  const { text, at: start } = scanner;
  const simple = ESCAPES[text.charAt(start + 1)];
  if (simple !== undefined) {
    scanner.at += 2;
    return simple;
  }
  UNICODE_ESCAPE.lastIndex = start + 1;
  if (!UNICODE_ESCAPE.test(text))
    scanner.fail("This is no escape sequence. Write a backslash twice.", start, start + 2);
  scanner.at = UNICODE_ESCAPE.lastIndex;
  const point = parseInt(text.slice(start + 2, scanner.at), 16);
  if (point > 0x10ffff || (point >= 0xd800 && point < 0xe000)) {
    scanner.fail("This escape sequence names no character.", start, scanner.at);
  }
  return String.fromCodePoint(point);
}

/** Reads `${…}` or `%{…}`. A `~` strips white space from the neighbouring text, as far as one line's end. */
function readSequence(scanner: Scanner, previous: Segment | undefined): Segment {
  const { text, at: start } = scanner;
  scanner.at += 2;
  if (text.charCodeAt(scanner.at) === char.TILDE) {
    scanner.at++;
    if (previous?.kind === "text") previous.text = char.trimEnd(previous.text);
  }
  const outer = scanner.enter(false);
  const content =
    text.charCodeAt(start) === char.DOLLAR
      ? ({ kind: "value", expression: readExpression(scanner) } as const)
      : readDirective(scanner);
  const stripsNext = scanner.takeText("~}");
  if (!stripsNext) scanner.expect(char.CLOSE_BRACE, "a closing brace for the template sequence");
  scanner.leave(outer);
  return Object.assign(content, { stripsNext, start, end: scanner.at });
}

function readDirective(scanner: Scanner) {
  if (scanner.takeKeyword("if")) return { kind: "if", expression: readExpression(scanner) } as const;
  if (scanner.takeKeyword("for")) return { kind: "for", head: readLoopHead(scanner) } as const;
  for (const kind of ["else", "endif", "endfor"] as const) if (scanner.takeKeyword(kind)) return { kind };
  return scanner.unexpected("if, else, endif, for or endfor");
}
