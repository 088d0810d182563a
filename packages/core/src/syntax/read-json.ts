import { normalize } from "../value/normalize.js";
import * as char from "./characters.js";
import type { Scanner } from "./scanner.js";
import { literalNode } from "./literal-node.js";
import type { Expression, Literal } from "./tree.js";

const SPACE = /[ \t\r\n]*/y;
const STRING_RUN = /[ !#-[\]-\uffff]*/y;
const ESCAPE = /\\(?:["\\/bfnrt]|u[\dA-Fa-f]{4})/y;
const NUMBER = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
const KEYWORD = /true|false|null/y;

/**
 * Reads a JSON document as literals, tuples and objects, keeping numbers as written. Throws a `SyntaxFault`.
 * From one of the characters in `mayFollow` on, the rest of the text is ignored.
 */
export function readJson(scanner: Scanner, mayFollow = ""): Expression {
  const value = readValue(scanner);
  skip(scanner, SPACE);
  if (!mayFollow.includes(scanner.text.charAt(scanner.at))) scanner.unexpected("the end of the JSON document");
  return value;
}

function skip(scanner: Scanner, pattern: RegExp): boolean {
  pattern.lastIndex = scanner.at;
  if (!pattern.test(scanner.text)) return false;
  scanner.at = pattern.lastIndex;
  return true;
}

function take(scanner: Scanner, code: number): boolean {
  skip(scanner, SPACE);
  if (scanner.text.charCodeAt(scanner.at) !== code) return false;
  scanner.at++;
  return true;
}

function readValue(scanner: Scanner): Expression {
  skip(scanner, SPACE);
  const { file, text, at: start } = scanner;
  if (take(scanner, char.QUOTE)) return readString(scanner);
  if (take(scanner, char.OPEN_BRACE)) {
    const entries = readList(scanner, char.CLOSE_BRACE, readEntry);
    return { kind: "object", entries, file, start, end: scanner.at };
  }
  if (take(scanner, char.OPEN_BRACKET)) {
    const items = readList(scanner, char.CLOSE_BRACKET, readValue);
    return { kind: "tuple", items, file, start, end: scanner.at };
  }
  if (skip(scanner, NUMBER))
    return { kind: "number", text: text.slice(start, scanner.at), file, start, end: scanner.at };
  if (!skip(scanner, KEYWORD)) scanner.unexpected("a JSON value");
  return literalNode(text[start] === "n" ? null : text[start] === "t", file, start, scanner.at);
}

function readList<Item>(scanner: Scanner, closer: number, readItem: (scanner: Scanner) => Item): Item[] {
  const items: Item[] = [];
  if (take(scanner, closer)) return items;
  const outer = scanner.enter(false);
  do items.push(readItem(scanner));
  while (take(scanner, char.COMMA));
  if (!take(scanner, closer)) scanner.unexpected(`a comma or "${String.fromCharCode(closer)}"`);
  scanner.leave(outer);
  return items;
}

function readEntry(scanner: Scanner): { key: Expression; value: Expression } {
  if (!take(scanner, char.QUOTE)) scanner.unexpected("a property's name in double quotes");
  const key = readString(scanner);
  if (!take(scanner, char.COLON)) scanner.unexpected("a colon after the property's name");
  return { key, value: readValue(scanner) };
}

function readString(scanner: Scanner): Literal {
  const { file, text } = scanner;
  const start = scanner.at - 1;
  let escaped = false;
  while (skip(scanner, STRING_RUN) && text.charCodeAt(scanner.at) !== char.QUOTE) {
    escaped = skip(scanner, ESCAPE);
    if (!escaped) scanner.unexpected("a closing quote or a valid escape sequence");
  }
  const end = ++scanner.at;
  const value = escaped
    ? (JSON.parse(text.slice(start, end)) as string).replace(/[\ud800-\udfff]/gu, "\ufffd")
    : text.slice(start + 1, end - 1);
  return literalNode(normalize(value), file, start, end);
}
