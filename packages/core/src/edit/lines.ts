import { lineStarts, locate, type SourceFile, type Span } from "../source/span.js";
import { endOf } from "../syntax/characters.js";
import { spaceBefore, startsLine } from "../syntax/ranges.js";
import type { Edits, TextEdit } from "./text-edit.js";
import { INDENT, type Position } from "./write-hcl.js";

const SPACE = /[ \t]*/y;
/** White space and comments, as far as the end of their line. */
const TRAILING = /(?:[ \t]+(?![ \t])|\/\*[^]*?\*\/)*(?:(?:#|\/\/)[^\n]*|\r)?/y;

/** The line end that a file uses. */
const lineEndOf = (file: SourceFile): string => (file.text[(lineStarts(file)[1] ?? 0) - 2] === "\r" ? "\r\n" : "\n");

export const lineStartAt = (file: SourceFile, offset: number): number =>
  offset - locate({ file, start: offset, end: offset }).column + 1;

/** The indentation of the line that an offset lies in. */
export function indentAt(file: SourceFile, offset: number): string {
  const start = lineStartAt(file, offset);
  return file.text.slice(start, endOf(SPACE, file.text, start));
}

/** The offset after the spaces and tabs at an offset. */
export const spaceAfter = (text: string, offset: number): number => endOf(SPACE, text, offset);

/** Where the next line starts, if only white space and comments follow an offset on its own. */
export function nextLineAfter(text: string, offset: number): number | undefined {
  const end = endOf(TRAILING, text, offset);
  if (end === text.length) return end;
  return text[end] === "\n" ? end + 1 : undefined;
}

/** An edit whose text gets the file's line ends. */
export function replacement({ file, start, end }: Span, text: string, slot?: string): TextEdit {
  return { file, start, end, text: text.replaceAll("\n", lineEndOf(file)), slot };
}

export const insertion = (file: SourceFile, offset: number, text: string, slot?: string): TextEdit =>
  replacement({ file, start: offset, end: offset }, text, slot);

/** A place where new lines go. */
export interface Opening extends Position {
  /** The edits that add some lines, the first of which is given without its indentation. */
  add(text: string, slot: string | undefined, options?: { readonly afterEmptyLine: boolean }): Edits;
}

/** A heredoc in a file with CRLF would hold the carriage returns. */
export const allowsHeredocs = (file: SourceFile): boolean => lineEndOf(file) === "\n";

/** New lines at the start of a line, or at the end of the file. */
export function openingAt(file: SourceFile, offset: number, indent: string): Opening {
  const lacksLineEnd = offset > 0 && file.text[offset - 1] !== "\n";
  return {
    indent,
    allowsHeredoc: allowsHeredocs(file),
    add: (text, slot, options) => [
      ...(lacksLineEnd ? [insertion(file, offset, "\n", "")] : []),
      insertion(file, offset, `${options?.afterEmptyLine ? "\n" : ""}${indent}${text}\n`, slot),
    ],
  };
}

/** New lines before a closing bracket. Brackets on one line are first put on lines of their own. */
export function openingBefore(file: SourceFile, open: number, close: number, lastItem?: Span): Opening {
  const { text } = file;
  const end = spaceBefore(text, close);
  const outer = indentAt(file, open);
  const indent = lastItem && startsLine(text, lastItem.start) ? indentAt(file, lastItem.start) : outer + INDENT;
  if (startsLine(text, close)) return openingAt(file, end, indent);
  const breaks = [replacement({ file, start: end, end: close + 1 }, `\n${outer}${text.charAt(close)}`)];
  const first = spaceAfter(text, open + 1);
  if (first < close && nextLineAfter(text, first) === undefined)
    breaks.push(replacement({ file, start: open + 1, end: first }, `\n${indent}`));
  return {
    indent,
    allowsHeredoc: allowsHeredocs(file),
    add: (added, slot, options) => [
      ...breaks,
      insertion(file, end, `${options?.afterEmptyLine ? "\n" : ""}\n${indent}${added}`, slot),
    ],
  };
}

/** The slot of an argument, a key or a block within another slot. Arguments come before blocks. */
export const slotOf = (kind: "argument" | "block", name: string, parent = ""): string =>
  `${parent}/${kind} ${JSON.stringify(name)}`;

/** The slot that follows all those within another. */
export const lastSlotIn = (parent: string): string => `${parent}/end`;
