import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { utf8fromStringLoose } from "@exodus/bytes/utf8.js";
import { parseFile } from "../config/parse-file.js";
import type { Files } from "../source/files.js";
import { groupBy } from "../source/group-by.js";
import { InputError } from "../source/input-error.js";
import { remember } from "../source/once.js";
import { sourceFile, type SourceFile } from "../source/span.js";
import { decodeText, readIfPresent } from "../source/text.js";
import { isJsonSyntax } from "../syntax/ranges.js";
import { withAlignment } from "./alignment.js";
import { diffOf } from "./diff.js";
import { editBytes } from "./edit-bytes.js";
import { isInstalled } from "./installed.js";
import type { FileChange } from "./rewrite.js";
import { applyEdits, conflictingEdits, distinctEdits, editKey, type Edits, type TextEdit } from "./text-edit.js";

/** One change, with whatever its maker wants to know of it afterwards. */
export interface Proposal {
  readonly edits: Edits;
}

/** What becomes of some proposals. */
export interface PlannedChanges<T> {
  readonly changes: FileChange[];
  readonly made: T[];
  /** Each with its cause, as a clause. */
  readonly refused: { readonly proposal: T; readonly because: string }[];
}

/** How to treat the files. */
export interface ChangeOptions {
  /** Deletes a file in which only white space is left. */
  readonly deleteEmptied?: boolean | undefined;
  /** The new content is only to be evaluated, so it is not aligned, and has no diff. */
  readonly isTrial?: boolean | undefined;
}

/** A file that does not exist yet. An edit of it creates it. */
export const newFile = (path: string) => ({ file: sourceFile(path, ""), body: { attributes: [], blocks: [] } });

/** The refusal of a file that has changed since it was read. */
export const changedMeanwhile = (path: string): InputError =>
  new InputError(`${path} is not as it was when it was read. No file was changed.`);

const faultsIn = (path: string, text: string): number => parseFile(path, text, "values").diagnostics.length;

/** The change that the distinct edits of one file make, or why they make none. */
function changeOf(
  files: Files,
  edits: readonly [TextEdit, ...TextEdit[]],
  options: ChangeOptions,
): FileChange | string {
  const { file } = edits[0];
  const read = readIfPresent(files, file.path);
  const original = typeof read === "object" ? read : utf8fromStringLoose(read ?? "");
  if (getBOMEncoding(original)?.startsWith("utf-16"))
    throw new InputError(
      `${file.path} is UTF-16, and the engine reads only UTF-8. Save it as UTF-8. No file was changed.`,
    );
  if (decodeText(original) !== file.text) throw changedMeanwhile(file.path);

  const faults = faultsIn(file.path, applyEdits(file.text, edits));
  if (faults > 0 && faults > faultsIn(file.path, file.text)) return `the edits of ${file.path} do not fit together`;
  const all = faults > 0 || isJsonSyntax(file) || options.isTrial ? edits : withAlignment(file, edits);
  const content = editBytes(original, file.text, all);
  let action: FileChange["action"] = read === undefined ? "create" : "edit";
  const isLink = files.realPath(file.path) !== file.path;
  if (options.deleteEmptied && !isLink && decodeText(content).trim() === "") action = "delete";
  const change = { file: file.path, action, diff: options.isTrial ? [] : diffOf(file, all), original, content };
  return Object.defineProperties(change, { original: { enumerable: false }, content: { enumerable: false } });
}

/**
 * Turns proposals into the new content of their files, and aligns their neighbours as `terraform fmt` would. Each is
 * made whole or not at all. One is refused if it has an obstacle, lies in an installed module or conflicts with
 * another. Equal edits count once.
 */
export function planChanges<T extends Proposal>(
  files: Files,
  proposals: readonly T[],
  options: ChangeOptions = {},
): PlannedChanges<T> {
  const realPaths = new Map<string, string>();
  const realPathOf = ({ path }: SourceFile): string => remember(realPaths, path, () => files.realPath(path) ?? path);
  const installed = new Map<string, boolean>();
  const refused: PlannedChanges<T>["refused"] = [];
  let made = [...proposals];
  const refuse = (causeOf: (edit: TextEdit) => string | undefined): void => {
    made = made.filter((proposal) => {
      const because = proposal.edits.map(causeOf).find((cause) => cause !== undefined);
      if (because !== undefined) refused.push({ proposal, because });
      return because === undefined;
    });
  };
  const editsByFile = (): [string, [TextEdit, ...TextEdit[]]][] => {
    const all = made.flatMap(({ edits }) => edits);
    const byFile = groupBy(all, ({ file }) => realPathOf(file));
    return [...byFile].map(([path, edits]) => [path, distinctEdits(edits) as [TextEdit, ...TextEdit[]]]);
  };

  refuse(({ file: { path }, obstacle }) =>
    remember(installed, path, () => isInstalled(files, path)) ? "the file belongs to an installed module" : obstacle,
  );
  const conflicts = new Map(
    editsByFile().map(([path, edits]) => [path, new Set([...conflictingEdits(edits)].map(editKey))]),
  );
  refuse((edit) => {
    const keys = conflicts.get(realPathOf(edit.file));
    return keys?.size && keys.has(editKey(edit)) ? "it conflicts with another edit" : undefined;
  });
  // A proposal that is refused for one file is taken out of the others too.
  for (;;) {
    const results = new Map(editsByFile().map(([path, edits]) => [path, changeOf(files, edits, options)]));
    const changes = [...results.values()].filter((result) => typeof result !== "string");
    if (changes.length === results.size)
      return { changes: changes.filter(({ diff }) => options.isTrial || diff.length > 0), made, refused };
    refuse(({ file }) => {
      const result = results.get(realPathOf(file));
      return typeof result === "string" ? result : undefined;
    });
  }
}
