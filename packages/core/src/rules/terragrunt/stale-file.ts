import { defineRule } from "../../pack/rule.js";

/** A generated file with import blocks has outlived its `generate` block. */
export const staleFile = defineRule({
  name: "stale-file",
  severity: "warning",
  summary: "An old generated file in the cache still imports",
  why: 'Terragrunt leaves a generated file in its cache when the generate block is deleted, or is changed under if_exists = "skip".',
  fix: "Delete that file. The rest of the cache may hold a local state.",
  graph: ({ unit, via }) =>
    via === "block" &&
    unit?.staleFiles().map((file) => ({
      message: `${file} is left from an earlier run, and the next plan runs its import blocks.`,
    })),
});
