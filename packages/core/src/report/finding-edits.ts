import { byPosition, type Edits, type TextEdit } from "../edit/text-edit.js";
import { locate, type Location, type SourceFile } from "../source/span.js";
import { compact } from "./report.js";

/** One edit of a finding, as plain data. It holds the new text, and nothing of the old. */
export interface FindingEdit extends Location, Pick<TextEdit, "text" | "slot" | "obstacle"> {
  /** Of the file's text when it was checked, so that no other text is edited. */
  readonly checksum: number;
}

const checksums = new WeakMap<SourceFile, number>();

/** FNV-1a, which notices a change and is too short to give the text away. */
export function checksumOf(file: SourceFile): number {
  let sum = checksums.get(file);
  if (sum !== undefined) return sum;
  sum = 0x811c9dc5;
  for (let at = 0; at < file.text.length; at++) sum = Math.imul(sum ^ file.text.charCodeAt(at), 0x01000193) >>> 0;
  checksums.set(file, sum);
  return sum;
}

/** A rule's edits as plain data. */
export const findingEdits = (edits: Edits): FindingEdit[] =>
  [...edits].sort(byPosition).map((edit) => {
    const { text, slot, obstacle } = edit;
    return compact({ ...locate(edit), text, slot, obstacle, checksum: checksumOf(edit.file) });
  });
