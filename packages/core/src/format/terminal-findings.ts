import type { Severity } from "../pack/rule.js";
import type { Finding, Unchecked, ChainStep } from "../report/report.js";
import { groupBy } from "../source/group-by.js";
import { joinPath } from "../source/path.js";
import { listed } from "../source/wording.js";
import { quote } from "../syntax/quote.js";
import { provisosOf, UNLESS_IMPORTED } from "./finding-text.js";
import { placeOf, type Page, type Tone } from "./page.js";

const LABELS: Readonly<Record<Severity, readonly [string, Tone]>> = {
  error: ["BLOCKED", "red"],
  warning: ["RISKY  ", "yellow"],
  info: ["NOTE   ", "blue"],
};
const MOST_NOTES = 3;
const MOST_FAULTS = 4;
const MOST_IN_BRIEF = 10;
const MOST_UNCHECKED = 8;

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

/** What a finding is about, and where it holds. */
function subjectOf(finding: Finding): string {
  const { address, also, places, root, severity, environments } = finding;
  return [
    address,
    also && `and ${also.length} more`,
    places !== undefined && `in ${places} places`,
    root !== undefined && root !== "." && `in ${root}`,
    // The message names the other Terragrunt units.
    severity !== "info" && environments?.length && environments[0] !== root && `(${listed(environments)})`,
    finding.unlessImported !== undefined && `(${UNLESS_IMPORTED})`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** One finding. `explains` adds the rule's reason and links, which a page needs only once. */
export function writeFinding(page: Page, finding: Finding, explains: boolean, label = LABELS[finding.severity]): void {
  const { rule, message, suggestedId, chain, why, fix, links, severity } = finding;
  const subject = subjectOf(finding);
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

/** The instances of one block have their findings in one place, and the first stands for all. */
function oneForEachPlace(findings: readonly Finding[]): Finding[] {
  const byPlace = groupBy(findings, (finding) =>
    finding.line === undefined ? finding : `${finding.root ?? ""} ${placeOf(finding)} ${finding.column ?? ""}`,
  );
  return [...byPlace.values()].map(([first, ...others]) => {
    const also = [...(first.also ?? []), ...others.map(({ address = "" }) => address)];
    return also.length > 0 ? { ...first, also } : first;
  });
}

/** The first few findings of each rule and severity, the worst first. */
export function writeFindings(page: Page, findings: readonly Finding[]): void {
  const explained = new Set<string>();
  for (const group of groupBy(findings, ({ rule, severity }) => `${severity} ${rule}`).values()) {
    const [{ rule, severity }] = group;
    const distinct = oneForEachPlace(group);
    const most = severity === "info" ? MOST_NOTES : MOST_FAULTS;
    for (const finding of distinct.slice(0, most)) {
      writeFinding(page, finding, severity !== "info" && !explained.has(finding.why));
      explained.add(finding.why);
    }
    if (distinct.length <= most) continue;
    page.gap();
    // The rest of the faults get only their message, as long as that fits.
    const rest = distinct.slice(most);
    const inBrief = severity === "info" ? [] : rest.slice(0, MOST_IN_BRIEF);
    for (const each of inBrief) {
      page.line(LABELS[severity], " ", [`${placeOf(each)}  `, "cyan"], subjectOf(each), [`  ${rule}`, "dim"]);
      page.paragraph("  ", each.message);
    }
    const hidden = rest.length - inBrief.length;
    if (hidden > 0) page.line([`  … and ${hidden} more of ${rule}; --format json lists them.`, "dim"]);
  }
  for (const proviso of provisosOf(findings)) {
    page.gap();
    page.line([UNLESS_IMPORTED.toUpperCase(), "dim"]);
    page.paragraph("  ", proviso);
  }
}

/** The root module in which to follow an entry's advice, where its file does not show that. */
function rootOf({ root, file }: Unchecked): string | undefined {
  if (root === undefined || root === ".") return undefined;
  return file !== undefined && joinPath(file, "..") === root ? undefined : `in ${root}`;
}

/** What could not be checked, with what would settle it. */
export function writeUnchecked(page: Page, entries: readonly Unchecked[]): void {
  if (entries.length === 0) return;
  page.gap();
  page.line(["UNCHECKED", "dim"]);
  // Many uninstalled modules have one remedy, so they take one entry.
  const groups = [...groupBy(entries, ({ fix, message }) => fix ?? message).values()];
  for (const [first, ...others] of groups.slice(0, MOST_UNCHECKED)) {
    const more = others.length + (first.also?.length ?? 0);
    const where = [placeOf(first), rootOf(first), more > 0 && `and ${more} more`].filter(Boolean).join(" ");
    page.paragraph(
      "  - ",
      `${first.message}${where && ` (${where})`}${first.fix === undefined ? "" : ` ${first.fix}`}`,
    );
  }
  if (groups.length > MOST_UNCHECKED)
    page.line([`  … and ${groups.length - MOST_UNCHECKED} more; --format json lists them.`, "dim"]);
}
