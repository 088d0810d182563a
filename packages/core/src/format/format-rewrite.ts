import type { FileChange, Remark, Rewrite } from "../edit/rewrite.js";
import { counted } from "../source/wording.js";
import { Page, placeOf, type TerminalOptions } from "./page.js";

/** How a rewrite is shown. */
export interface RewriteOptions extends TerminalOptions {
  /** Nothing was written, so the diff is shown. */
  readonly dryRun?: boolean | undefined;
}

const LINES = { context: [" ", "dim"], removed: ["-", "red"], added: ["+", "green"] } as const;
const ACTIONS = { edit: "", create: " (new)", delete: " (deleted)" } as const;

function writeDiff(page: Page, changes: readonly FileChange[]): void {
  for (const { file, action, diff } of changes) {
    page.line([`--- ${file}${ACTIONS[action]}`, "bold"]);
    for (const { line, lines } of diff) {
      page.line([`@@ line ${line} @@`, "cyan"]);
      for (const { kind, text } of lines) page.line([LINES[kind][0] + text, LINES[kind][1]]);
    }
  }
}

/** Changes as a diff. Every literal is masked, but for those that an edit knows to be no secret. */
export function formatDiff(changes: readonly FileChange[], options?: TerminalOptions): string {
  const page = new Page(options);
  writeDiff(page, changes);
  return page.toString();
}

function writeRemarks(page: Page, heading: string, remarks: readonly Remark[]): void {
  if (remarks.length === 0) return;
  page.gap();
  page.line([heading, "bold"]);
  for (const { message, fix, address, file, line } of remarks) {
    const place = placeOf({ file, line });
    if (address !== undefined || place !== "") {
      page.line("  ", address === undefined ? "" : `${address}  `, [place, "cyan"]);
      page.paragraph("    ", message);
    } else page.paragraph("  ", message);
    if (fix !== undefined) page.paragraph("    fix  ", fix);
  }
}

/** What a job did to the files, for a terminal. It ends with what is left for a person. */
export function formatRewrite({ changes, done, notes = [], left }: Rewrite, options: RewriteOptions = {}): string {
  const page = new Page(options);
  if (options.dryRun) writeDiff(page, changes);
  writeRemarks(page, options.dryRun ? "To be done:" : "Done:", done);
  writeRemarks(page, "Notes:", notes);
  page.gap();
  const names = changes.map(({ file, action }) => file + ACTIONS[action]).join(", ");
  const verb = options.dryRun ? "Would change" : "Changed";
  page.paragraph(
    "",
    changes.length === 0 ? "No file changes." : `${verb} ${counted(changes.length, "file")}: ${names}.`,
  );
  writeRemarks(page, "Left for you:", left);
  if (left.length === 0) page.line(["Nothing is left for you to do by hand.", "green"]);
  return page.toString();
}

/** The edits of `--fix` that were not made. */
export function formatLeft(left: readonly Remark[], options?: TerminalOptions): string {
  const page = new Page(options);
  writeRemarks(page, "Left for you:", left);
  return page.toString();
}
