import { planFixes, type FileFix } from "../fix/plan-fixes.js";
import type { Report } from "../report/report.js";
import { disk } from "./disk.js";
import { writeChanges } from "./write-changes.js";

/** Writes the edits of a report into the files of the directory that was checked, and says what changed. */
export function applyFixes(directory: string, report: Report): FileFix[] {
  const fixes = planFixes(disk(directory), report);
  writeChanges(directory, fixes);
  return fixes;
}
