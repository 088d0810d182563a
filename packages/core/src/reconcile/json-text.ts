import { indentAt, insertion, replacement } from "../edit/lines.js";
import type { Edits } from "../edit/text-edit.js";
import { bind } from "../evaluate/scope.js";
import { joinPath } from "../source/path.js";
import { sourceFile, sourceText, type SourceFile, type Span } from "../source/span.js";
import { decodeText, readIfPresent } from "../source/text.js";
import { parseExpressionAt } from "../syntax/parse-expression.js";
import { escapeTemplate } from "../syntax/quote.js";
import { startsLine } from "../syntax/ranges.js";
import type { Call, Expression, ObjectConstructor, Tuple } from "../syntax/tree.js";
import { asText } from "../value/inspect.js";
import { isMapping } from "../value/value.js";
import { below, edit, further, stuck, withName, withoutOverrides, type Candidate, type Context } from "./candidate.js";
import { entryOf, follow, isReplaceable, valueIn } from "./follow-expression.js";
import type { Wish } from "./wishes.js";

/** JSON that is written as text, in a heredoc or a file. With its interpolations it parses as an expression. */
interface JsonText {
  readonly context: Context;
  /** Whether `${` starts an interpolation in it. */
  readonly isTemplate: boolean;
}

/** A value as JSON, over several lines where its neighbour has a line of its own. */
function write(value: unknown, { isTemplate }: JsonText, near: Span, hasOwnLines: boolean): string {
  const json = hasOwnLines
    ? JSON.stringify(value, undefined, 2).replaceAll("\n", `\n${indentAt(near.file, near.start)}`)
    : JSON.stringify(value);
  return isTemplate ? escapeTemplate(json) : json;
}

const membersOf = (collection: ObjectConstructor | Tuple): Span[] =>
  collection.kind === "tuple"
    ? [...collection.items]
    : collection.entries.map(({ key, value }) => ({ ...key, end: value.end }));

function addMember(
  collection: ObjectConstructor | Tuple,
  text: JsonText,
  key: string | undefined,
  value: unknown,
): Edits {
  const { file } = collection;
  const last = membersOf(collection).at(-1);
  const hasOwnLines = last !== undefined && startsLine(file.text, last.start);
  const label = key === undefined ? "" : `${write(key, text, collection, false)}: `;
  const member = label + write(value, text, last ?? collection, hasOwnLines);
  if (!last) return [insertion(file, collection.start + 1, member, "member")];
  return [insertion(file, last.end, hasOwnLines ? `,\n${indentAt(file, last.start)}${member}` : `, ${member}`)];
}

/** JSON allows no comma after the last member, so a member goes with the comma before it where it can. */
function removeMember(collection: ObjectConstructor | Tuple, member: Expression): Edits {
  const { file } = collection;
  const members = membersOf(collection);
  const index = members.findIndex(({ end }) => end === member.end);
  const previous = members[index - 1];
  if (previous) return [replacement({ file, start: previous.end, end: member.end }, "")];
  return [replacement({ file, start: members[0]?.start ?? member.start, end: members[1]?.start ?? member.end }, "")];
}

/** A list with other items. Those that are right keep their text, and so their interpolations. */
function writeList(list: Tuple, text: JsonText, wanted: readonly unknown[]): string | undefined {
  const written = new Map<unknown, Expression>();
  for (const item of list.items) {
    const value = valueIn(text.context, item);
    written.set(value && asText(value), item);
  }
  const lost = [...written].filter(([value]) => !wanted.includes(value));
  if (!lost.every(([, item]) => isReplaceable(item, text.context))) return undefined;
  const items = wanted.map((item) => {
    const kept = written.get(item);
    return kept ? sourceText(kept) : write(item, text, list, false);
  });
  const [first] = list.items;
  if (!first || !startsLine(list.file.text, first.start)) return `[${items.join(", ")}]`;
  const lines = items.map((item) => indentAt(list.file, first.start) + item);
  return `[\n${lines.join(",\n")}\n${indentAt(list.file, list.end - 1)}]`;
}

function replaceNode(node: Expression, text: JsonText, wish: Wish): Candidate[] {
  if (node.kind === "tuple" && Array.isArray(wish.value)) {
    const written = writeList(node, text, wish.value);
    return written === undefined ? [] : edit(node, [replacement(node, written)]);
  }
  const isInterpolated = text.isTemplate && (node.kind === "wrapped" || node.kind === "template");
  const atOrigin = isInterpolated ? withoutOverrides(follow(node, text.context, wish)) : [];
  if (text.isTemplate && !isReplaceable(node, text.context)) return atOrigin;
  const edits = [replacement(node, write(wish.value, text, node, false))];
  return [...atOrigin, { at: node, edits, overrides: isInterpolated }];
}

function followNode(node: Expression, text: JsonText, wish: Wish): Candidate[] {
  const [step] = wish.path;
  if (step === undefined && wish.action === "set") return replaceNode(node, text, wish);
  if (node.kind !== "object" && node.kind !== "tuple") return [];
  if (step === undefined)
    return wish.action === "append" ? edit(node, addMember(node, text, undefined, wish.value)) : [];
  const member = node.kind === "tuple" ? node.items[Number(step)] : entryOf(node, String(step), text.context);
  const isLast = wish.path.length === 1;
  if (!member)
    return isLast && wish.action === "set" ? edit(node, addMember(node, text, String(step), wish.value)) : [];
  return isLast && wish.action === "remove"
    ? edit(member, removeMember(node, member))
    : followNode(member, text, further(wish));
}

function followFrom(file: SourceFile, offset: number, at: Span, text: JsonText, wish: Wish): Candidate[] {
  const root = parseExpressionAt(file, offset);
  return root ? followNode(root, text, wish) : stuck(at, "the JSON is put together by a template");
}

/** Follows a wish into the JSON of a heredoc. */
export function followJsonText(string: Expression, context: Context, wish: Wish): Candidate[] {
  const { file, start } = string;
  if (!file.text.startsWith("<<", start)) return stuck(string, "the JSON is written in a quoted string");
  return followFrom(file, file.text.indexOf("\n", start) + 1, string, { context, isTemplate: true }, wish);
}

/** Follows a wish into the JSON that `file` or `templatefile` reads. */
export function followJsonFile(call: Call, context: Context, wish: Wish): Candidate[] {
  const [pathArgument, variables] = call.args;
  const { files, root } = context.module.run.shared.inputs;
  const given = pathArgument && valueIn(context, pathArgument);
  const name = given && asText(given);
  if (name === undefined) return [];
  const path = joinPath(root.module.directory, name);
  const content = readIfPresent(files, path);
  if (content === undefined) return [];

  let inner = context;
  const passed = variables && valueIn(context, variables);
  for (const [key, value] of variables && passed && isMapping(passed) ? passed.entries : []) {
    inner = withName(inner, bind(inner.scope, key, value), key, (each) =>
      variables ? follow(variables, context, below([key], each)) : [],
    );
  }
  return followFrom(
    sourceFile(path, decodeText(content)),
    0,
    call,
    { context: inner, isTemplate: variables !== undefined },
    wish,
  );
}
