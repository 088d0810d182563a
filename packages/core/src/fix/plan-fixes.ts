import { utf8fromStringLoose, utf8toStringLoose } from "@exodus/bytes/utf8.js";
import type { Report } from "../report/report.js";
import type { Files } from "../source/files.js";
import { groupBy } from "../source/group-by.js";
import { InputError } from "../source/input-error.js";
import { remember } from "../source/once.js";
import { readIfPresent } from "../source/text.js";
import { agreedEdits, type Edit } from "./agreed-edits.js";

/** The new content of one file, and the edits that make it. */
export interface FileFix {
  readonly file: string;
  readonly content: Uint8Array;
  readonly edits: readonly Edit[];
}

const NEWLINE = 0x0a;

/** Edits bytes, not text, so that a byte order mark, line ends and whatever a comment holds all stay as they are. */
function edited(file: string, bytes: Uint8Array, edits: readonly Edit[]): Uint8Array {
  const pieces: Uint8Array[] = [];
  let [copied, line, column, at] = [0, 1, 1, bytes[0] === 0xef && bytes[1] === 0xbb ? 3 : 0];
  for (const edit of edits) {
    for (; line < edit.line; line++) [at, column] = [bytes.indexOf(NEWLINE, at) + 1, 1];
    const skipped = utf8toStringLoose(bytes.subarray(at, at + 3 * (edit.column - column))).slice(
      0,
      edit.column - column,
    );
    [at, column] = [at + utf8fromStringLoose(skipped).length, edit.column];
    const end = at + utf8fromStringLoose(edit.before).length;
    if (utf8toStringLoose(bytes.subarray(at, end)) !== edit.before) {
      throw new InputError(`${file}:${edit.line} is not as it was checked, or is not UTF-8. No file was changed.`);
    }
    pieces.push(bytes.subarray(copied, at), utf8fromStringLoose(edit.after));
    copied = end;
  }
  pieces.push(bytes.subarray(copied));
  const content = new Uint8Array(pieces.reduce((size, piece) => size + piece.length, 0));
  pieces.reduce((offset, piece) => (content.set(piece, offset), offset + piece.length), 0);
  return content;
}

/** What `--fix` would write. */
export function planFixes(files: Files, report: Report): FileFix[] {
  const realPaths = new Map<string, string>();
  const realPath = (file: string): string => remember(realPaths, file, () => files.realPath(file) ?? file);
  return [...groupBy(agreedEdits(report, realPath), ({ file }) => realPath(file)).values()].flatMap((edits) => {
    const { file } = edits[0];
    const content = readIfPresent(files, file);
    if (content === undefined) return [];
    return {
      file,
      edits,
      content: edited(file, typeof content === "string" ? utf8fromStringLoose(content) : content, edits),
    };
  });
}
