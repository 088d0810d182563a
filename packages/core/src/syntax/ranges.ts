import type { SourceFile, Span } from "../source/span.js";
import { layoutOf } from "./layout.js";
import type { Attribute, Block, Comment } from "./tree.js";

/** Whether a file is in the JSON syntax. */
export const isJsonSyntax = ({ path }: SourceFile): boolean => path.endsWith(".json");

/** All of an argument, or all of a block up to its closing brace. A block's own span is only its header. */
export function fullSpan(item: Attribute | Block): Span {
  const { file, start } = item;
  return { file, start, end: "labels" in item ? item.close + 1 : item.end };
}

/** The comments of a file in order, but for those within an interpolation. */
export const commentsIn = (file: SourceFile): readonly Comment[] => (isJsonSyntax(file) ? [] : layoutOf(file).comments);

/** The index of the first comment that starts at an offset or after it. */
function firstFrom(comments: readonly Comment[], offset: number): number {
  let low = 0;
  for (let high = comments.length; low < high;) {
    const middle = (low + high) >> 1;
    if ((comments[middle]?.start ?? 0) < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The comments that start within a span. */
export function commentsWithin({ file, start, end }: Span): Comment[] {
  const comments = commentsIn(file);
  return comments.slice(firstFrom(comments, start), firstFrom(comments, end));
}

/** The offset at which the spaces and tabs before an offset start. */
export function spaceBefore(text: string, offset: number): number {
  let at = offset;
  while (text[at - 1] === " " || text[at - 1] === "\t") at--;
  return at;
}

/** Whether only indentation stands before an offset on its line. */
export function startsLine(text: string, offset: number): boolean {
  const at = spaceBefore(text, offset);
  return at === 0 || text[at - 1] === "\n";
}

/** The comments on the lines right above an argument or a block, with no empty line between. */
export function commentsAbove({ file, start }: Span): Comment[] {
  const comments = commentsIn(file);
  const above: Comment[] = [];
  let next = start;
  for (let index = firstFrom(comments, start) - 1; index >= 0; index--) {
    const comment = comments[index];
    if (!comment || !startsLine(file.text, comment.start)) break;
    if (!/^[ \t]*\r?\n[ \t]*$/.test(file.text.slice(comment.end, next))) break;
    above.push(comment);
    next = comment.start;
  }
  return above.reverse();
}

/** The comment that follows an argument or a block on its last line. */
export function commentAfter(item: Attribute | Block): Comment | undefined {
  const { file, end } = fullSpan(item);
  const comments = commentsIn(file);
  const comment = comments[firstFrom(comments, end)];
  return comment && spaceBefore(file.text, comment.start) === end ? comment : undefined;
}
