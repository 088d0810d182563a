import { defineRule } from "../../pack/rule.js";

/** Files of a unit that could not be read offline. It gives no findings, only entries in `unchecked`. */
export const unseenFiles = defineRule({
  name: "unseen-files",
  severity: "info",
  summary: "Some files of the unit are out of sight",
  why: "Nothing is run or fetched, so a remote source, a hook or an unknown generate block may add files that were not checked.",
  graph: ({ unit, unseenFiles, hasImports }) =>
    (unit ? unit.faults.length === 0 : hasImports) &&
    unseenFiles && {
      severity: "unchecked",
      message: `Some of the files that Terragrunt gives the engine: ${unseenFiles.because}.`,
      fix: unseenFiles.settle,
    },
});
