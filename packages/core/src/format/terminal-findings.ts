import type { Severity } from "../pack/rule.js";
import type { Finding, Gap, ChainStep } from "../report/report.js";
import { groupBy } from "../source/group-by.js";
import { quote } from "../syntax/quote.js";
import { placeOf, type Page, type Tone } from "./page.js";

const LABELS: Readonly<Record<Severity, readonly [string, Tone]>> = {
  error: ["BLOCKED", "red"],
  warning: ["RISKY  ", "yellow"],
  info: ["NOTE   ", "blue"],
};
const MOST_NOTES = 3;
const MOST_GAPS = 20;

/** The steps of a chain, each with its place. */
export function writeChain(page: Page, indent: string, chain: readonly ChainStep[]): void {
  for (const step of chain) page.line(indent, ["↳ ", "dim"], step.text, [`  ${placeOf(step)}`, "cyan"]);
}

function writeFrame(page: Page, finding: Finding, tone: Tone): void {
  const gutter = String(finding.frame?.at(-1)?.line ?? "").length;
  for (const { line, text, from, to } of finding.frame ?? []) {
    page.line([`    ${String(line).padStart(gutter)} │ `, "dim"], text);
    if (to > from) page.line([`    ${" ".repeat(gutter)} │ `, "dim"], " ".repeat(from), ["^".repeat(to - from), tone]);
  }
}

/** One finding. `explains` adds the rule's reason and links, which a page needs only once. */
export function writeFinding(page: Page, finding: Finding, explains: boolean, label = LABELS[finding.severity]): void {
  const { address, root, rule, message, suggestedId, chain, why, fix, links, also, severity } = finding;
  const subject = [address, also && `and ${also.length} more`, root !== undefined && root !== "." && `in ${root}`]
    .filter(Boolean)
    .join(" ");
  const place = placeOf(finding);
  page.gap();
  page.line(label, " ", [place && `${place}  `, "cyan"], [subject && `${subject}  `, "bold"], [rule, "dim"]);
  page.paragraph("  ", message);
  if (severity !== "info") writeFrame(page, finding, label[1]);
  if (suggestedId !== undefined) page.line("  ", [`+ id = ${quote(suggestedId)}`, "green"]);
  writeChain(page, "  ", chain ?? []);
  if (explains) page.paragraph("  why  ", why);
  if (fix !== undefined) page.paragraph("  fix  ", fix);
  for (const link of explains ? (links ?? []) : []) page.line(["  see  ", "dim"], link);
}

/** Every fault, and the first few notes of each rule. */
export function writeFindings(page: Page, findings: readonly Finding[]): void {
  const explained = new Set<string>();
  for (const finding of findings) {
    if (finding.severity !== "info") writeFinding(page, finding, explained.size < explained.add(finding.rule).size);
  }
  for (const notes of groupBy(findings, ({ rule, severity }) => (severity === "info" ? rule : undefined)).values()) {
    for (const note of notes.slice(0, MOST_NOTES)) writeFinding(page, note, false);
    if (notes.length > MOST_NOTES)
      page.line([`  … and ${notes.length - MOST_NOTES} more notes of this rule; --format json lists them.`, "dim"]);
  }
}

/** What could not be checked, with what would settle it. */
export function writeGaps(page: Page, gaps: readonly Gap[]): void {
  if (gaps.length === 0) return;
  page.gap();
  page.line(["UNCHECKED", "dim"]);
  // Many uninstalled modules have one remedy, so they take one entry.
  const groups = [...groupBy(gaps, ({ fix, message }) => fix ?? message).values()];
  for (const [first, ...others] of groups.slice(0, MOST_GAPS)) {
    const more = others.length + (first.also?.length ?? 0);
    const where = [placeOf(first), more > 0 && `and ${more} more`].filter(Boolean).join(" ");
    page.paragraph(
      "  - ",
      `${first.message}${where && ` (${where})`}${first.fix === undefined ? "" : ` ${first.fix}`}`,
    );
  }
  if (groups.length > MOST_GAPS)
    page.line([`  … and ${groups.length - MOST_GAPS} more; --format json lists them.`, "dim"]);
}
