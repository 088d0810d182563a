import { argument, nested } from "../config/body.js";
import type { Resource } from "../model/resource.js";
import { groupBy } from "../source/group-by.js";
import { sourceText, type SourceFile, type Span } from "../source/span.js";
import { commentsAbove, fullSpan, isJsonSyntax, spaceBefore, startsLine } from "../syntax/ranges.js";
import type { Attribute, Block, Body, Expression } from "../syntax/tree.js";
import { appendItems, inJsonSyntax, replaceValue, setEntry } from "./edit-expression.js";
import {
  indentAt,
  insertion,
  lastSlotIn,
  lineStartAt,
  nextLineAfter,
  openingAt,
  openingBefore,
  replacement,
  slotOf,
  spaceAfter,
  type Opening,
} from "./lines.js";
import { impossible, type Edits } from "./text-edit.js";
import {
  checkedName,
  INDENT,
  writeInline,
  writeKey,
  writeUnaligned,
  writeUnalignedBlock,
  type HclValue,
  type NewBlock,
} from "./write-hcl.js";

/** A whole file, of configuration or of variables. */
export interface FileBody {
  readonly file: SourceFile;
  readonly body: Body;
}

/** What holds arguments and blocks. A resource stands for its block, which all of its instances share. */
export type Editable = Resource | Block | FileBody;

type Container = Block | FileBody;

const bodyOf = (container: Container): Body => ("body" in container ? container.body : container);

const placeOf = (container: Container): Span =>
  "body" in container ? { file: container.file, start: 0, end: 0 } : container;

/** Runs an edit on the block or file. A resource whose block is out of sight gets none. */
function within(target: Editable, edit: (container: Container) => Edits): Edits {
  if (!("declaredAt" in target)) return edit(target);
  return target.declaredAt ? edit(target.declaredAt as Block) : [];
}

/** Where a new block goes: at the end. */
function openingForBlocks(container: Container): Opening {
  const { file } = container;
  if ("body" in container) return openingAt(file, file.text.length, "");
  const first = [...container.attributes, ...container.blocks].find((item) => item.file === file);
  return openingBefore(file, container.open, container.close, first);
}

/** Where a new argument goes: after the arguments that come before the blocks. */
function openingForArguments(container: Container): Opening {
  const { file } = container;
  const { attributes, blocks } = bodyOf(container);
  // A block holds the arguments and blocks of override files too.
  const firstBlock = blocks.find((block) => block.file === file);
  const last = attributes.filter((each) => each.file === file && each.start < (firstBlock?.start ?? Infinity)).at(-1);
  const neighbour = last ?? firstBlock;
  const previousEnd = last?.end ?? ("body" in container ? undefined : container.open + 1);
  const offset = previousEnd === undefined ? undefined : nextLineAfter(file.text, previousEnd);
  if (!neighbour || offset === undefined) return openingForBlocks(container);
  return openingAt(file, offset, indentAt(file, neighbour.start));
}

const hasContent = (container: Container): boolean =>
  bodyOf(container).attributes.length + bodyOf(container).blocks.length > 0;

/** Adds lines within the slot of their parent, at a depth of indentation. */
type AddLines = (opening: Opening, parentSlot: string) => Edits;

/** An opening for the lines between two new brackets. */
const inside = (opening: Opening): Opening => ({
  indent: opening.indent + INDENT,
  allowsHeredoc: opening.allowsHeredoc,
  add: (text, slot) => opening.add(INDENT + text, slot),
});

/**
 * New brackets around some lines. Each line is an edit of its own, so that two changes that both need a `lifecycle`
 * block or a `tags` argument get one between them.
 */
function addBraces(opening: Opening, header: string, slot: string, add: AddLines, afterEmptyLine = false): Edits {
  return [
    ...opening.add(`${header} {`, slot, { afterEmptyLine }),
    ...add(inside(opening), slot),
    ...opening.add("}", lastSlotIn(slot)),
  ];
}

/** Follows a path through nested blocks, and changes the argument at its end or adds it, with the blocks it needs. */
function atPath(
  container: Container,
  [name = "", ...rest]: readonly string[],
  change: (expression: Expression) => Edits,
  add: (name: string) => AddLines,
): Edits {
  const body = bodyOf(container);
  const expression = argument(body, checkedName(name));
  if (rest.length === 0 && expression) return change(expression);
  const [index = ""] = rest;
  const isIndexed = /^\d+$/.test(index);
  const block = isIndexed ? body.blocks.filter(({ type }) => type === name)[Number(index)] : nested(body, name);
  const isDynamic = body.blocks.some(({ type, labels }) => type === "dynamic" && labels[0] === name);
  if (isDynamic) return impossible(placeOf(container), `${name} is a dynamic block`);
  if (block && rest.length > 0) return atPath(block, rest.slice(isIndexed ? 1 : 0), change, add);
  if (block) return impossible(block, `${name} is written as a block`);
  if (expression) return impossible(expression, `${name} is written as an argument`);
  if (rest.some((step) => /^\d+$/.test(step))) return impossible(placeOf(container), `there is no such ${name} block`);
  if (isJsonSyntax(container.file)) return inJsonSyntax(placeOf(container));
  if (rest.length === 0) return add(name)(openingForArguments(container), "");

  const addPath = ([step = "", ...further]: readonly string[]): AddLines => {
    if (further.length === 0) return add(checkedName(step));
    return (opening, parent) => addBraces(opening, checkedName(step), slotOf("block", step, parent), addPath(further));
  };
  return addBraces(openingForBlocks(container), name, slotOf("block", name), addPath(rest), hasContent(container));
}

const addAssignment =
  (name: string, value: HclValue, written = name): AddLines =>
  (opening, parent) =>
    opening.add(`${written} = ${writeUnaligned(value, opening)}`, slotOf("argument", name, parent));

const isNull = (expression: Expression): boolean => expression.kind === "literal" && expression.value === null;

/** Sets an argument. A path such as `lifecycle.prevent_destroy` goes through nested blocks, and adds missing ones. */
export function setArgument(target: Editable, path: string, value: HclValue): Edits {
  return within(target, (container) =>
    atPath(
      container,
      path.split("."),
      (expression) => replaceValue(expression, value),
      (name) => addAssignment(name, value),
    ),
  );
}

/** Sets one key of the map that an expression gives. */
export function setKeyOf(map: Expression, key: string, value: HclValue): Edits {
  if (map.kind === "object") return setEntry(map, key, value);
  if (isNull(map)) return replaceValue(map, { [key]: value });
  if (isJsonSyntax(map.file)) return inJsonSyntax(map);
  const merged = map.kind === "call" && map.name === "merge" && !map.expands ? map.args.at(-1) : undefined;
  if (merged?.kind === "object") return setEntry(merged, key, value);
  if (map.file.text.startsWith("<<", map.start)) return impossible(map, "the value is no map");
  return [
    insertion(map.file, map.start, "merge(", ""),
    insertion(map.file, map.end, `, ${writeInline({ [key]: value })}`, slotOf("argument", key)),
    insertion(map.file, map.end, ")", lastSlotIn("")),
  ];
}

/** Sets one key of a map argument, such as a tag. A map that is not written out is merged with the key. */
export function setKey(target: Editable, path: string, key: string, value: HclValue): Edits {
  const addMap =
    (name: string): AddLines =>
    (opening, parent) =>
      addBraces(opening, `${name} =`, slotOf("argument", name, parent), addAssignment(key, value, writeKey(key)));
  return within(target, (container) => atPath(container, path.split("."), (map) => setKeyOf(map, key, value), addMap));
}

/** Adds items to a list argument, such as `lifecycle.ignore_changes`, unless they are written there already. */
export function addItems(target: Editable, path: string, values: readonly HclValue[]): Edits {
  const append = (list: Expression): Edits => {
    if (isNull(list)) return replaceValue(list, values);
    if (list.kind !== "tuple") return impossible(list, "the list is not written out");
    const written = new Set(list.items.map(sourceText));
    const missing = values.filter((value) => !written.has(writeInline(value)));
    return appendItems(list, missing);
  };
  return within(target, (container) =>
    atPath(container, path.split("."), append, (name) => addAssignment(name, values)),
  );
}

/** Adds blocks at the end of a block or a file. */
export function addBlocks(target: Editable, blocks: readonly NewBlock[]): Edits {
  if (blocks.length === 0) return [];
  return within(target, (container) => {
    if (isJsonSyntax(container.file)) return inJsonSyntax(placeOf(container));
    const opening = openingForBlocks(container);
    const afterEmptyLine =
      "body" in container ? /\S[ \t\r]*\n?$/.test(container.file.text.slice(-200)) : hasContent(container);
    const text = blocks.map((block) => writeUnalignedBlock(block, opening)).join(`\n\n${opening.indent}`);
    return opening.add(text, undefined, { afterEmptyLine });
  });
}

/** Adds a block at the end of a block or a file. */
export const addBlock = (target: Editable, block: NewBlock): Edits => addBlocks(target, [block]);

/** Adds a nested block after the last one of its type, or else at the end of its parent. */
export function addBesideSiblings(parent: Block, block: NewBlock): Edits {
  const { file } = parent;
  const isSibling = ({ type, labels }: Block): boolean => (type === "dynamic" ? labels[0] : type) === block.type;
  const last = parent.blocks.filter((each) => each.file === file && isSibling(each)).at(-1);
  const offset = last && !isJsonSyntax(file) ? nextLineAfter(file.text, last.close + 1) : undefined;
  if (!last || offset === undefined) return addBlock(parent, block);
  const opening = openingAt(file, offset, indentAt(file, last.start));
  return opening.add(writeUnalignedBlock(block, opening), undefined, { afterEmptyLine: true });
}

/** Removes the argument at a path, if it is written. */
export function removeArgument(target: Editable, path: string): Edits {
  return within(target, (container) => {
    const steps = path.split(".");
    const body = steps.slice(0, -1).reduce<Body | undefined>(nested, bodyOf(container));
    return remove(body?.attributes.filter(({ name }) => name === steps.at(-1)) ?? []);
  });
}

/** Where the empty line that ends at an offset starts. */
function emptyLineBefore(file: SourceFile, offset: number): number | undefined {
  if (offset === 0) return undefined;
  const start = lineStartAt(file, offset - 1);
  return /^[ \t\r]*\n$/.test(file.text.slice(start, offset)) ? start : undefined;
}

/** Where the empty line that starts at an offset ends. */
function emptyLineAfter(text: string, offset: number): number | undefined {
  const end = spaceAfter(text, offset);
  if (text.startsWith("\r\n", end)) return end + 2;
  return text[end] === "\n" ? end + 1 : undefined;
}

/** Some lines, with the empty line that would be one too many without them. */
function withSpareLine({ file, start, end }: Span): Span {
  const { text } = file;
  const before = emptyLineBefore(file, start);
  const after = emptyLineAfter(text, end);
  const isLast = end === text.length || text[spaceAfter(text, end)] === "}";
  const isFirst = start === 0 || /\{\r?\n$/.test(text.slice(Math.max(0, start - 3), start));
  if (before !== undefined && (after !== undefined || isLast)) return { file, start: before, end };
  return { file, start, end: isFirst ? (after ?? end) : end };
}

function removeFromFile(file: SourceFile, spans: Span[]): Edits {
  const { text } = file;
  const inOneLineBlocks: Span[] = [];
  const runs: Span[] = [];
  for (const { start, end } of spans.sort((a, b) => a.start - b.start)) {
    const nextLine = nextLineAfter(text, end);
    const previous = runs.at(-1);
    if (previous && end <= previous.end) continue;
    if (nextLine === undefined) {
      inOneLineBlocks.push({ file, start: spaceBefore(text, start), end: spaceAfter(text, end) });
    } else if (!startsLine(text, start)) {
      inOneLineBlocks.push({ file, start: spaceBefore(text, start), end });
    } else if (previous && text.slice(previous.end, start).trim() === "") {
      runs[runs.length - 1] = { file, start: previous.start, end: nextLine };
    } else runs.push({ file, start: spaceBefore(text, start), end: nextLine });
  }
  return [...runs.map(withSpareLine), ...inOneLineBlocks].map((span) => replacement(span, ""));
}

/**
 * Removes arguments and blocks with their lines. Name all of them in one call, since neighbours share an empty line.
 * The comments above them stay, unless `withComments` is set.
 */
export function remove(items: readonly (Attribute | Block)[], options?: { readonly withComments: boolean }): Edits {
  const spans = items.map((item) => {
    const [comment] = options?.withComments ? commentsAbove(item) : [];
    return { ...fullSpan(item), start: (comment ?? item).start };
  });
  return [...groupBy(spans, ({ file }) => file)].flatMap(([file, some]) =>
    isJsonSyntax(file) ? inJsonSyntax(some[0]) : removeFromFile(file, some),
  );
}
