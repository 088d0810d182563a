import { agreedEdits, isFixable } from "../fix/agreed-edits.js";
import { VERDICTS, type Report } from "../report/report.js";
import type { PipelineOptions } from "./finding-text.js";
import { counted } from "../source/wording.js";
import { Page, type TerminalOptions } from "./page.js";
import { describeBasis, notChecked, tally } from "./summary.js";
import { writeFindings, writeUnchecked } from "./terminal-findings.js";

const TONES = { clear: "green", risky: "yellow", blocked: "red" } as const;

/** In a recursive check, the worst fault may lie in a root module that imports nothing. */
function faultWithoutImport({ findings: [worst], imports, verdict }: Report): string {
  const isElsewhere = worst?.root !== undefined && VERDICTS[worst.severity] === verdict && verdict !== "clear";
  const isCounted = imports.length === 0 || imports.some(({ root }) => root === worst?.root);
  return isElsewhere && !isCounted ? ` A root module with no import is ${verdict}.` : "";
}

/** A report for a terminal. It ends with what was not checked, and what to run next. */
export function formatReport(report: Report, options?: TerminalOptions & PipelineOptions): string {
  const page = new Page(options);
  writeFindings(page, report.findings);
  for (const { root, message } of report.failures) {
    page.gap();
    page.line(["FAILED ", "red"], " ", root === undefined ? "" : `${root}: `, message);
  }
  writeUnchecked(page, report.unchecked);
  page.gap();
  const [basis] = report.basis;
  if (basis && basis.root === undefined) page.paragraph("", describeBasis(basis), "dim");
  const fixable = agreedEdits(report).agreed.filter(isFixable);
  const offer = fixable.every(({ edit }) => edit)
    ? ` --fix rewrites ${counted(fixable.length, "ID")}.`
    : ` --fix makes ${counted(fixable.length, "change")}.`;
  const tone = report.failures.length > 0 ? "red" : TONES[report.verdict];
  page.line([tally(report) + faultWithoutImport(report), tone], fixable.length > 0 ? offer : "");
  page.line(notChecked(report));
  const where = options?.directory === undefined || options.directory === "." ? "" : `, in ${options.directory}`;
  if (report.nextCommand !== undefined) page.line(`Next${where}: `, [report.nextCommand, "bold"]);
  return page.toString();
}
