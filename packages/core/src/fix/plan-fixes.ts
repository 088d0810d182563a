import { changedMeanwhile, planChanges } from "../edit/plan-changes.js";
import type { FileChange, Remark, Rewrite } from "../edit/rewrite.js";
import type { TextEdit } from "../edit/text-edit.js";
import { checksumOf, type FindingEdit } from "../report/finding-edits.js";
import { compact, type Finding, type Report } from "../report/report.js";
import type { Files } from "../source/files.js";
import { groupBy } from "../source/group-by.js";
import { remember } from "../source/once.js";
import { lineStarts, sourceFile, type SourceFile } from "../source/span.js";
import { decodeText, readIfPresent } from "../source/text.js";
import { agreedEdits } from "./agreed-edits.js";

/** One literal ID that is respelt. */
export interface Edit {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly before: string;
  readonly after: string;
}

/** The change of one file, with the IDs that it respells. */
export interface FileFix extends FileChange {
  readonly edits: readonly Edit[];
}

/** What `--fix` would do. */
export interface Fixes extends Rewrite {
  readonly changes: FileFix[];
}

/** Finds the edits of a report again in the files, which must be as they were. */
function editReader(files: Files): (edit: FindingEdit, isId: boolean) => TextEdit {
  const read = new Map<string, SourceFile>();
  return ({ file: path, line, column, endLine, endColumn, checksum, ...edit }, isId) => {
    const file = remember(read, path, () => sourceFile(path, decodeText(readIfPresent(files, path) ?? "")));
    // Terragrunt generates files that are not there.
    if (files.realPath(path) === undefined)
      return { file, start: 0, end: 0, text: "", obstacle: `${path} is generated` };
    if (checksumOf(file) !== checksum) throw changedMeanwhile(path);
    const starts = lineStarts(file);
    const start = (starts[line - 1] ?? 0) + column - 1;
    const end = (starts[endLine - 1] ?? 0) + endColumn - 1;
    return { ...edit, file, start, end, shows: isId ? "both" : "new" };
  };
}

const remarkOn = ({ address, file, line, fix }: Finding, message: string): Remark =>
  compact({ message, fix, address, file, line });

/** What `--fix` would write, and the findings whose edits it leaves to a person. */
export function fixReport(files: Files, report: Report): Fixes {
  const realPaths = new Map<string, string>();
  const realPath = (file: string): string => remember(realPaths, file, () => files.realPath(file) ?? file);
  const { agreed, disputed } = agreedEdits(report, realPath);
  const readEdit = editReader(files);
  const proposals = agreed.map((finding) => ({
    finding,
    edits: (finding.edits ?? []).map((edit) => readEdit(edit, finding.edit !== undefined)),
  }));
  const { changes, made, refused } = planChanges(files, proposals);

  const respellings = made.flatMap(({ finding: { file = "", line = 0, column = 0, edit } }) =>
    edit ? { file, line, column, ...edit } : [],
  );
  respellings.sort((a, b) => a.line - b.line || a.column - b.column);
  const byFile = groupBy(respellings, ({ file }) => realPath(file));
  const notMade = (finding: Finding, because: string): Remark =>
    remarkOn(finding, `The edit of ${finding.rule} is not made, since ${because}.`);
  return {
    changes: changes.map((change) => Object.assign(change, { edits: byFile.get(realPath(change.file)) ?? [] })),
    done: made.map(({ finding }) => remarkOn({ ...finding, fix: undefined }, `Mends ${finding.rule}.`)),
    left: [
      ...disputed.map((finding) => notMade(finding, "its text is shared with an instance that needs no such edit")),
      ...refused.map(({ proposal, because }) => notMade(proposal.finding, because)),
    ],
  };
}

/** What `--fix` would write. */
export const planFixes = (files: Files, report: Report): FileFix[] => fixReport(files, report).changes;
