import type { OldSide } from "../generate/old-side/old-side.js";
import { placeOf, type Page } from "./page.js";

function writeList(page: Page, heading: string, lines: readonly string[]): void {
  if (lines.length === 0) return;
  page.gap();
  page.paragraph("", heading, "bold");
  for (const line of lines) page.line(`  ${line}`);
}

function writeSteps(page: Page, oldSide: OldSide, removedIn: string | undefined): void {
  const { root, engine, commands, runInOldRoot, hcl, edits } = oldSide;
  let steps = 0;
  const step = (text: string): void => {
    page.gap();
    page.paragraph(`  ${++steps}. `, text);
  };
  page.gap();
  const side = root === null ? "the old side" : `the old side in ${root}`;
  page.paragraph("", `Once the imports are applied, make ${side} let go. These steps are for ${engine}:`, "bold");

  if (commands.length > 0) {
    const where = runInOldRoot ? "in the OLD root's folder" : "from where you are";
    step(`Run these ${where}, with the old state's workspace in use:`);
    for (const command of commands) page.line("       ", [command, "cyan"]);
  }
  if (hcl !== "") {
    const folder = root === null ? "the old root module's own folder" : root;
    if (removedIn !== undefined)
      step(`The removed blocks are in ${removedIn}. That file must be a .tf file in ${folder}.`);
    else {
      step(`Put these blocks in a new .tf file in ${folder}, and not in a module that it calls:`);
      for (const line of hcl.split("\n").slice(0, -1)) page.line(`       ${line}`);
    }
  }
  if (edits.length > 0) {
    step("Edit the old configuration, in this order:");
    for (const edit of edits) {
      if (edit.file !== undefined) page.line("       ", [placeOf(edit), "cyan"]);
      page.paragraph(edit.file === undefined ? "       - " : "         ", edit.message);
    }
  }
  if (root === null) {
    step(
      "Mend whatever refers to those blocks, and delete their import blocks. With --from-root DIR these steps name each file and line.",
    );
  }
  step(
    "Plan the old side, and apply only if nothing is destroyed or created. The edits hold for every workspace and environment that it serves, so hand over the objects of each before you apply there.",
  );
}

/** How the old side lets go, as numbered steps. */
export function writeOldSide(page: Page, oldSide: OldSide, removedIn: string | undefined): void {
  const { commands, hcl, edits, warnings, unquotable, staying } = oldSide;
  if (commands.length + hcl.length + edits.length > 0) writeSteps(page, oldSide, removedIn);
  for (const warning of warnings) {
    page.gap();
    page.paragraph("", warning, "yellow");
  }
  writeList(
    page,
    "This shell cannot pass these addresses. For the old side's steps, choose another --shell:",
    unquotable,
  );
  writeList(page, "This configuration has no place for these, so they stay in the old state (see --map):", staying);
}
