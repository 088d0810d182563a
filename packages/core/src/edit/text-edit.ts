import type { Span } from "../source/span.js";

/** Puts a text in place of a span of a file. An empty span inserts, and an empty text deletes. */
export interface TextEdit extends Span {
  readonly text: string;
  /**
   * What an insertion adds, such as one argument of a block. Insertions at one offset are made in the order of their
   * slots, and two different texts for one slot conflict.
   */
  readonly slot?: string | undefined;
  /** What a diff may print as it is: the new text, or the old one too. By default both are masked. */
  readonly shows?: "new" | "both" | undefined;
  /** Why the edit cannot be made, as a clause. It is then left to a person, with the edits that belong to it. */
  readonly obstacle?: string | undefined;
}

/** The edits that make one change. They are applied together or not at all. */
export type Edits = readonly TextEdit[];

/** Stands for a change that only a person can make. */
export const impossible = ({ file, start, end }: Span, obstacle: string): Edits => [
  { file, start, end, text: "", obstacle },
];

/** The same edits, with leave for a diff to print their text, which must hold no secret. */
export const showing = (shows: "new" | "both", edits: Edits): Edits => edits.map((edit) => ({ ...edit, shows }));

function compareSlots(a: string | undefined, b: string | undefined): number {
  if (a === b) return 0;
  if (a === undefined || b === undefined) return a === undefined ? 1 : -1;
  return a < b ? -1 : 1;
}

/** The order in which the edits of one file are made. */
export const byPosition = (a: TextEdit, b: TextEdit): number =>
  a.start - b.start || a.end - b.end || compareSlots(a.slot, b.slot);

/** Equal for edits of one file that do the same. */
export const editKey = ({ start, end, slot, text }: TextEdit): string => JSON.stringify([start, end, slot, text]);

/** The edits of one file in order, each once. */
export function distinctEdits(edits: Edits): TextEdit[] {
  const distinct = new Map<string, TextEdit>();
  for (const edit of edits) {
    const key = editKey(edit);
    if (!distinct.has(key)) distinct.set(key, edit);
  }
  return [...distinct.values()].sort(byPosition);
}

/** Those of a file's distinct edits that overlap another, or want another text for its slot. */
export function conflictingEdits(edits: Edits): Set<TextEdit> {
  const conflicting = new Set<TextEdit>();
  let furthest: TextEdit | undefined;
  edits.forEach((edit, index) => {
    const previous = edits[index - 1];
    if (previous && edit.slot !== undefined && byPosition(previous, edit) === 0) conflicting.add(previous).add(edit);
    if (furthest && edit.start < furthest.end) conflicting.add(furthest).add(edit);
    if (!furthest || edit.end > furthest.end) furthest = edit;
  });
  return conflicting;
}

/** A text after edits that are in order and do not overlap. */
export function applyEdits(text: string, edits: readonly Pick<TextEdit, "start" | "end" | "text">[]): string {
  const pieces: string[] = [];
  let copied = 0;
  for (const edit of edits) {
    pieces.push(text.slice(copied, edit.start), edit.text);
    copied = edit.end;
  }
  pieces.push(text.slice(copied));
  return pieces.join("");
}
