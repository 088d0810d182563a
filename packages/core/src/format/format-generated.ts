import { quoteCommand, type Shell } from "../address/shell.js";
import type { Generated } from "../generate/generated.js";
import type { IdEntry } from "../generate/id-entry.js";
import type { IdsReport } from "../generate/list-ids.js";
import { writeOldSide } from "./format-old-side.js";
import { counted } from "../source/wording.js";
import { Page, type TerminalOptions } from "./page.js";
import { describeBasis } from "./summary.js";
import { writeFindings, writeUnchecked } from "./terminal-findings.js";

const reasonOf = ({ needs }: IdEntry): string =>
  needs.map(({ part, because }) => `${part === undefined ? "" : `${part}: `}${because.replace(/\.$/, "")}`).join("; ");

function writeAdvice(page: Page, entries: readonly IdEntry[]): void {
  for (const fix of new Set(entries.flatMap(({ needs }) => needs.flatMap((need) => need.fix ?? []))))
    page.paragraph("  fix  ", fix);
}

/** IDs for a terminal. */
export function formatIds({ ids, unchecked }: IdsReport, options?: TerminalOptions): string {
  const page = new Page(options);
  const width = Math.min(
    60,
    ids.reduce((most, { address }) => Math.max(most, address.length), 0),
  );
  for (const entry of ids)
    page.line(
      `${entry.address.padEnd(width)}  `,
      entry.id === null ? [`? ${reasonOf(entry)}`, "yellow"] : [entry.id, "green"],
    );
  if (ids.length + unchecked.length === 0) page.line("There are no resource instances.");
  if (ids.some(({ needs }) => needs.length > 0)) page.gap();
  writeAdvice(page, ids);
  writeUnchecked(page, unchecked);
  return page.toString();
}

/** How the summary of `generate` looks. */
export interface GeneratedOptions extends TerminalOptions {
  /** The file that the old side's `removed` blocks were written to, so that they need no printing. */
  readonly removedIn?: string | undefined;
  /** The command that runs the script of queries, where that was written. */
  readonly runScript?: string | undefined;
  /** The words of the command that was run, to which proposed values of `--map` are added. */
  readonly command?: readonly string[] | undefined;
  readonly shell?: Shell | undefined;
}

function headline({ imports, leftOut, moves, kind }: Generated): string {
  const total = imports.length + leftOut.length;
  const looked = imports.filter(({ id }) => id === null).length;
  const how = looked > 0 ? `: ${imports.length - looked} with literal IDs, ${looked} through lookups` : "";
  const written =
    total === 0 ? "Nothing to import." : `${imports.length} of ${counted(total, "import")} written as ${kind}${how}.`;
  if (moves.length === 0) return written;
  const move = kind === "blocks" ? "moved block" : "state mv command";
  return `${written} ${counted(moves.length, move)} written for what state holds under another address.`;
}

/** The rules whose warnings say that the next apply replaces an imported object. */
const REPLACING = new Set(["core/replace-after-import", "core/id-mismatch"]);

function writeRisks(page: Page, { findings }: Generated): void {
  const risks = findings.filter(({ severity }) => severity !== "info");
  const replaced = new Set(risks.flatMap(({ rule, address }) => (REPLACING.has(rule) ? (address ?? []) : [])));
  const others = new Set(
    risks.flatMap(({ address }) => (address === undefined || replaced.has(address) ? [] : address)),
  );
  if (others.size + replaced.size > 0) page.gap();
  if (others.size > 0) page.paragraph("", `Written, and RISKY as shown above: ${[...others].join(", ")}.`, "yellow");
  if (replaced.size > 0)
    page.paragraph("", `Imported and then REPLACED, unless you act: ${[...replaced].join(", ")}.`, "yellow");
}

function writeProposedMap(page: Page, { proposedMap }: Generated, options: GeneratedOptions = {}): void {
  if (!proposedMap) return;
  const flags = Object.entries(proposedMap).flatMap(([from, to]) => ["--map", `${from}=${to}`]);
  const words = [...(options.command ?? []), ...flags];
  page.gap();
  page.paragraph(
    "",
    "Some old addresses look like new ones. If they are the same objects, map them, before any step on the old side:",
    "bold",
  );
  page.line("  ", [quoteCommand(words, options.shell) ?? quoteCommand(words) ?? "", "cyan"]);
}

function writeQueries(page: Page, { queries, script }: Generated, runScript: string | undefined): void {
  if (queries.length === 0) return;
  page.gap();
  if (runScript !== undefined && script !== undefined) {
    const ids = counted(queries.length, "ID");
    page.paragraph(
      "",
      `Only the cloud knows ${ids}. Run the script, and then this again with its file as --ids:`,
      "bold",
    );
    page.line("  ", [runScript, "cyan"]);
    return;
  }
  page.paragraph(
    "",
    'Only the cloud knows these. Put the answers in a JSON file, as { "ADDRESS": "ID" }, and run again with --ids FILE:',
    "bold",
  );
  for (const { address, command, after, because } of queries) {
    page.line(`  ${address}`);
    if (command !== null) page.line("    ", [command, "cyan"]);
    else if (after) page.line("    ", [`its query needs the answer for ${after.join(" and ")} first`, "dim"]);
    else page.line("    ", [`look it up in the console${because === undefined ? "" : `: ${because}`}`, "dim"]);
  }
}

function writeLeftOut(page: Page, { leftOut, needsResources, oldSide }: Generated): void {
  if (leftOut.length > 0) {
    page.gap();
    const these = leftOut.length === 1 ? "it" : `these ${leftOut.length}`;
    page.line([needsResources ? "Left out:" : `Left out, so the engine would CREATE ${these}:`, "yellow"]);
    for (const entry of leftOut) page.line(`  ${entry.address}  `, [reasonOf(entry), "dim"]);
    writeAdvice(page, leftOut);
  }
  if (oldSide?.lacking.length) {
    page.gap();
    page.line(["Not in the old state, so the engine would CREATE these:", "yellow"]);
    for (const address of oldSide.lacking) page.line(`  ${address}`);
  }
}

/** What there is to say about generated imports, besides their text: it ends with what would still be created or replaced. */
export function formatGenerated(generated: Generated, options?: GeneratedOptions): string {
  const { findings, unchecked, oldSide, basis, notes, unusedAnswers } = generated;
  const page = new Page(options);
  page.paragraph("", headline(generated), "bold");
  for (const each of basis) page.paragraph("", `The IDs rest on: ${describeBasis(each)}`, "dim");
  for (const note of notes) page.paragraph("", note, "yellow");
  for (const { address, message } of unusedAnswers)
    page.paragraph("", `The answer for ${address} was not used. ${message}`, "yellow");
  writeUnchecked(page, unchecked);
  if (oldSide) writeOldSide(page, oldSide, options?.removedIn);
  writeProposedMap(page, generated, options);
  writeQueries(page, generated, options?.runScript);
  writeFindings(page, findings);
  writeLeftOut(page, generated);
  writeRisks(page, generated);
  return page.toString();
}
