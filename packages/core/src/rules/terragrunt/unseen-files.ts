import type { Graph } from "../../model/graph.js";
import { defineRule, type Problem } from "../../pack/rule.js";
import { listed } from "../../source/wording.js";

function outOfSight({ unit, unseenFiles, encryptedFiles, hasImports }: Graph): Problem | undefined {
  if (!unseenFiles || (unit ? unit.faults.length > 0 : !hasImports)) return undefined;
  // Encrypted files are not Terragrunt's doing, and core/syntax lists them.
  if (unseenFiles === encryptedFiles) return undefined;
  return {
    severity: "unchecked",
    message: `Some of the files that Terragrunt gives the engine: ${unseenFiles.because}.`,
    fix: unseenFiles.settle,
  };
}

/** A plan in the copy runs it as it is, and `terragrunt stack run` copies the originals first. */
function outdated({ unit }: Graph): Problem | undefined {
  const originals = unit?.outdatedCopies() ?? [];
  if (originals.length === 0) return undefined;
  return {
    severity: "unchecked",
    message: `The changes to ${listed(originals)} since the stack was generated. Only the older copy was checked.`,
    fix: "Run `terragrunt stack generate` in the stack's folder, and check again.",
  };
}

/** Files of a unit that could not be read offline. It gives no findings, only entries in `unchecked`. */
export const unseenFiles = defineRule({
  name: "unseen-files",
  severity: "info",
  summary: "Some files of the unit are out of sight",
  why: "Nothing is run or fetched, so a remote source, a hook or an unknown generate block may add files that were not checked.",
  graph: (graph) => [outOfSight(graph), outdated(graph)],
});
