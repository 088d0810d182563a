import type { Generated } from "../generate/generated.js";
import type { IdEntry } from "../generate/id-entry.js";
import type { IdsReport } from "../generate/list-ids.js";
import { counted, Page, type TerminalOptions } from "./page.js";
import { describeBasis } from "./summary.js";
import { writeFindings, writeGaps } from "./terminal-findings.js";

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
  writeGaps(page, unchecked);
  return page.toString();
}

function writeOldSide(page: Page, { hcl, commands, unquotable, staying }: NonNullable<Generated["oldSide"]>): void {
  const section = (heading: string, lines: readonly string[]): void => {
    if (lines.length === 0) return;
    page.gap();
    page.paragraph("", heading, "bold");
    for (const line of lines) page.line(`  ${line}`);
  };
  section(
    "Once the imports are applied, put these in the old configuration, in place of the resources' blocks:",
    hcl.split("\n").slice(0, -1),
  );
  section(
    "Once the imports are applied, run these on the old side, and take the instances out of its configuration:",
    commands,
  );
  section("This shell cannot pass these addresses to `state rm`; choose another --shell:", unquotable);
  section("This configuration has no place for these, so they stay in the old state (see --map):", staying);
}

/** What there is to say about generated imports, besides their text: it ends with what would still be created or replaced. */
export function formatGenerated(generated: Generated, options?: TerminalOptions): string {
  const { imports, leftOut, queries, findings, unchecked, oldSide, basis, kind } = generated;
  const page = new Page(options);
  const looked = imports.filter(({ id }) => id === null).length;
  const total = imports.length + leftOut.length;
  const how = looked > 0 ? `: ${imports.length - looked} with literal IDs, ${looked} through lookups` : "";
  page.line([
    total === 0 ? "Nothing to import." : `${imports.length} of ${counted(total, "import")} written as ${kind}${how}.`,
    "bold",
  ]);
  for (const each of basis) page.paragraph("", `The IDs rest on: ${describeBasis(each)}`, "dim");
  writeGaps(page, unchecked);
  if (oldSide) writeOldSide(page, oldSide);

  if (queries.length > 0) {
    page.gap();
    page.paragraph(
      "",
      'Only the cloud knows these. Put the answers in a JSON file, as { "ADDRESS": "ID" }, and run again with --ids FILE:',
      "bold",
    );
    for (const { address, command, after } of queries) {
      page.line(`  ${address}`);
      page.line(
        "    ",
        command === null
          ? [after ? `its query needs the answer for ${after.join(" and ")} first` : "look it up in the console", "dim"]
          : [command, "cyan"],
      );
    }
  }
  writeFindings(page, findings);
  if (leftOut.length > 0) {
    page.gap();
    page.line([
      `Left out, so the engine would CREATE ${leftOut.length === 1 ? "it" : `these ${leftOut.length}`}:`,
      "yellow",
    ]);
    for (const entry of leftOut) page.line(`  ${entry.address}  `, [reasonOf(entry), "dim"]);
    writeAdvice(page, leftOut);
  }
  if (oldSide?.lacking.length) {
    page.gap();
    page.line(["Not in the old state, so the engine would CREATE these:", "yellow"]);
    for (const address of oldSide.lacking) page.line(`  ${address}`);
  }
  const replaced = findings.flatMap(({ rule, severity, address }) =>
    rule === "core/replace-after-import" && severity !== "info" ? (address ?? []) : [],
  );
  if (replaced.length > 0) page.gap();
  if (replaced.length > 0)
    page.paragraph("", `Imported and then REPLACED, unless you act: ${[...new Set(replaced)].join(", ")}.`, "yellow");
  return page.toString();
}
