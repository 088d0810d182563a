import type { Graph } from "../../model/graph.js";
import { defineRule, type Problem } from "../../pack/rule.js";

function findLeftBehind(graph: Graph): Problem[] {
  const { unit } = graph;
  if (!unit || !graph.hasImports) return [];
  return graph
    .moduleCalls()
    .filter(({ unavailable }) => unavailable?.reason === "not-copied")
    .map(({ address, block, unavailable }) => ({
      severity: unavailable?.isFault ? undefined : "unchecked",
      message: `The folder of ${address} is missing from the copy that Terragrunt runs the engine in.`,
      fix: unit.hasSource
        ? undefined
        : 'Give the unit a source that holds both folders, as source = "../..//live/app" does.',
      at: block,
    }));
}

/** A module's path leads out of what Terragrunt copies. */
export const moduleNotCopied = defineRule({
  name: "module-not-copied",
  severity: "error",
  summary: "A module's path leads out of what Terragrunt copies",
  why: "Terragrunt copies only the part of source before // to its cache, and runs the engine there. From 1.0 it copies a unit without a source too.",
  fix: 'Put // in the source after a folder that holds both modules, as in "../../modules//app".',
  links: ["https://github.com/gruntwork-io/terragrunt/issues/6197"],
  graph: findLeftBehind,
  behind: ["core/init-required"],
  logs: [
    {
      text: /^Unreadable module directory/,
      explain: (_event, { mentions }) =>
        mentions(".terragrunt-cache") && {
          message: "A module's folder is missing from the copy in Terragrunt's cache.",
          likely: true,
        },
    },
  ],
  inRuns: { stopsCommand: "with-any-address" },
});
