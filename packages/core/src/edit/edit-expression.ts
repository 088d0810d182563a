import { literalText } from "../config/body.js";
import type { Span } from "../source/span.js";
import { escapeTemplate } from "../syntax/quote.js";
import { isJsonSyntax, spaceBefore, startsLine } from "../syntax/ranges.js";
import type { Expression, ObjectConstructor, Tuple } from "../syntax/tree.js";
import {
  allowsHeredocs,
  indentAt,
  insertion,
  lineStartAt,
  nextLineAfter,
  openingBefore,
  replacement,
  slotOf,
  spaceAfter,
} from "./lines.js";
import { impossible, type Edits, type TextEdit } from "./text-edit.js";
import { isPlain, writeInline, writeKey, writeUnaligned, type HclValue } from "./write-hcl.js";

/** In the JSON syntax, only a value can be replaced. */
export const inJsonSyntax = (at: Span): Edits => impossible(at, "the file is in the JSON syntax");

/** What may stand before a value that has its line to itself: nothing, or a name and an equals sign. */
const LINE_OF_ITS_OWN = /^[ \t]*(?:(?:[\w-]+|"[^"]*")[ \t]*[=:][ \t]*)?$/;
const LONGEST_NAME = 500;

function replaceJson(at: Span, value: HclValue): Edits {
  if (!isPlain(value)) return inJsonSyntax(at);
  const json = JSON.stringify(value);
  // Strings are templates in a configuration, and plain text in a file of variables.
  return [replacement(at, at.file.path.endsWith(".tfvars.json") ? json : escapeTemplate(json))];
}

/** Where a comma that follows an offset ends, which is that offset if none does. */
function pastComma(text: string, offset: number): number {
  let at = spaceAfter(text, offset);
  while (text.startsWith("/*", at)) at = spaceAfter(text, text.indexOf("*/", at + 2) + 2);
  return text[at] === "," ? at + 1 : offset;
}

/** Writes a value in place of a whole expression: an argument's, an item of a list, the value of a key. */
export function replaceValue(expression: Span, value: HclValue): Edits {
  const { file, start, end } = expression;
  if (isJsonSyntax(file)) return replaceJson(expression, value);
  const lineStart = lineStartAt(file, start);
  const hasOwnLine =
    start - lineStart < LONGEST_NAME &&
    LINE_OF_ITS_OWN.test(file.text.slice(lineStart, start)) &&
    nextLineAfter(file.text, pastComma(file.text, end)) !== undefined;
  const wasOpen = "[{".includes(file.text.charAt(start)) && lineStartAt(file, end) > start;
  if (!hasOwnLine && !wasOpen) return [replacement(expression, writeInline(value))];
  const position = { indent: indentAt(file, start), allowsHeredoc: allowsHeredocs(file) };
  return [replacement(expression, writeUnaligned(value, position, file.text[end] === "\n"))];
}

const spanOfEntry = ({ key, value }: ObjectConstructor["entries"][number]): Span => ({
  file: key.file,
  start: key.start,
  end: value.end,
});

/** Sets one key of an object that is written out. */
export function setEntry(object: ObjectConstructor, key: string, value: HclValue): Edits {
  // Of two entries with one key, the last counts.
  const entry = object.entries.filter((each) => literalText(each.key) === key).at(-1);
  if (entry) return replaceValue(entry.value, value);
  const { file, start, end } = object;
  if (isJsonSyntax(file)) return inJsonSyntax(object);
  const last = object.entries.slice(-1).map(spanOfEntry).at(0);
  const slot = slotOf("argument", key);
  if (last && !startsLine(file.text, end - 1))
    return [insertion(file, last.end, `, ${writeKey(key)} = ${writeInline(value)}`, slot)];
  if (!last && nextLineAfter(file.text, pastComma(file.text, end)) === undefined && lineStartAt(file, end) <= start)
    return [replacement(object, writeInline({ [key]: value }))];
  const comma = last && pastComma(file.text, last.end) > last.end ? "," : "";
  const opening = openingBefore(file, start, end - 1, last);
  return opening.add(`${writeKey(key)} = ${writeUnaligned(value, opening, comma === "")}${comma}`, slot);
}

/** Adds items at the end of a list that is written out. */
export function appendItems(list: Tuple, values: readonly HclValue[]): Edits {
  const { file, start, end } = list;
  if (values.length === 0) return [];
  if (isJsonSyntax(file)) return inJsonSyntax(list);
  const last = list.items.at(-1);
  if (!startsLine(file.text, end - 1)) {
    const items = values.map(writeInline).join(", ");
    return [last ? insertion(file, last.end, `, ${items}`) : insertion(file, start + 1, items, "items")];
  }
  const opening = openingBefore(file, start, end - 1, last);
  const added = values.map((value) => `${writeUnaligned(value, opening, false)},`).join(`\n${opening.indent}`);
  const hasComma = !last || /^(?:\s|#.*|\/\/.*|\/\*[^]*?\*\/)*,/.test(file.text.slice(last.end, end));
  if (hasComma) return opening.add(added, undefined);
  if (file.text.startsWith("<<", last.start)) return impossible(list, "the list ends with a heredoc");
  return [insertion(file, last.end, ",", ""), ...opening.add(added, undefined)];
}

/** Removes neighbouring members of a list or an object, with their commas. */
function removeRun(collection: Span, run: Span, previous: Span | undefined, next: Span | undefined): TextEdit {
  const { file } = collection;
  const { text } = file;
  const remove = (start: number, end: number): TextEdit => replacement({ file, start, end }, "");
  const nextLine = nextLineAfter(text, pastComma(text, run.end));
  const commaComesLater = nextLine !== undefined && text[spaceAfter(text, nextLine)] === ",";
  if (startsLine(text, run.start) && nextLine !== undefined && !commaComesLater)
    return remove(spaceBefore(text, run.start), nextLine);
  if (previous && (!next || !startsLine(text, run.start))) return remove(previous.end, run.end);
  return next ? remove(run.start, next.start) : remove(collection.start + 1, collection.end - 1);
}

function removeMembers(collection: Span, members: readonly Span[], isRemoved: (index: number) => boolean): Edits {
  const edits: TextEdit[] = [];
  let first: number | undefined;
  members.forEach((member, index) => {
    if (!isRemoved(index)) return;
    first ??= index;
    if (index + 1 < members.length && isRemoved(index + 1)) return;
    const run = { file: member.file, start: (members[first] ?? member).start, end: member.end };
    edits.push(removeRun(collection, run, members[first - 1], members[index + 1]));
    first = undefined;
  });
  return edits.length > 0 && isJsonSyntax(collection.file) ? inJsonSyntax(collection) : edits;
}

/** Removes keys of an object that is written out. Name all of them in one call, since neighbours share a comma. */
export function removeEntries(object: ObjectConstructor, keys: readonly string[]): Edits {
  const removed = new Set<string | undefined>(keys);
  const isRemoved = (index: number): boolean => removed.has(literalText(object.entries[index]?.key));
  return removeMembers(object, object.entries.map(spanOfEntry), isRemoved);
}

/** Removes items of a list that is written out. Name all of them in one call, since neighbours share a comma. */
export function removeItems(list: Tuple, items: readonly Expression[]): Edits {
  const removed = new Set<Expression | undefined>(items);
  return removeMembers(list, list.items, (index) => removed.has(list.items[index]));
}
