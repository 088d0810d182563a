import { utf8fromStringLoose, utf8toStringLoose } from "@exodus/bytes/utf8.js";
import type { Finding, Report } from "../report/report.js";
import type { Files } from "../source/files.js";
import { groupBy } from "../source/group-by.js";
import { InputError } from "../source/input-error.js";
import { readIfPresent } from "../source/text.js";

/** One literal ID that is respelt. */
export interface Edit {
  readonly line: number;
  readonly column: number;
  readonly before: string;
  readonly after: string;
}

/** The new content of one file, and the edits that make it. */
export interface FileFix {
  readonly file: string;
  readonly content: Uint8Array;
  readonly edits: readonly Edit[];
}

const NEWLINE = 0x0a;

/** The edits that all findings at a place agree on. A literal that several instances share can be right for only one. */
function agreedEdits(findings: readonly Finding[], isShared: (finding: Finding) => boolean): Edit[] {
  const byPlace = groupBy(findings, ({ line, column, edit }) => edit && `${line ?? 0}:${column ?? 0}`);
  return [...byPlace.values()]
    .flatMap(([first, ...others]) => {
      const { line = 0, column = 0, edit } = first;
      const isAgreed = !isShared(first) && others.every((other) => other.edit?.after === edit?.after);
      return edit && isAgreed ? { line, column, ...edit } : [];
    })
    .sort((a, b) => a.line - b.line || a.column - b.column);
}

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

/** What `--fix` would write. It leaves alone the copies of modules that `init` manages. */
export function planFixes(files: Files, report: Report): FileFix[] {
  const fixable = report.findings.filter(({ edit }) => edit);
  if (fixable.length === 0) return [];
  const realPaths = new Map(
    [...new Set(report.imports.map(({ file = "" }) => file))].map((file) => [file, files.realPath(file)]),
  );
  const key = ({ root = "", address = "" }: Pick<Finding, "root" | "address">): string => `${root} ${address}`;
  const blocks = groupBy(
    report.imports,
    ({ file = "", line = 0, column = 0 }) => `${realPaths.get(file) ?? ""}:${line}:${column}`,
  );
  const siblings = new Map(
    [...blocks.values()].flatMap((entries) => entries.map((entry) => [key(entry), entries] as const)),
  );
  const mended = new Set(fixable.map(key));
  const isShared = (finding: Finding): boolean => !siblings.get(key(finding))?.every((entry) => mended.has(key(entry)));

  const isManaged = (path: string): boolean => /(?:^|\/)\.terra(?:form|grunt-cache)[^/]*\//.test(path);
  return [...groupBy(fixable, ({ file = "" }) => realPaths.get(file))].flatMap(([real, findings]) => {
    const { file = real } = findings[0];
    const edits = isManaged(real) || isManaged(file) ? [] : agreedEdits(findings, isShared);
    const content = edits.length > 0 ? readIfPresent(files, file) : undefined;
    if (content === undefined) return [];
    return {
      file,
      edits,
      content: edited(file, typeof content === "string" ? utf8fromStringLoose(content) : content, edits),
    };
  });
}
