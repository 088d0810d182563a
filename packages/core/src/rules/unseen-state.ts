import type { Graph } from "../model/graph.js";
import { defineRule } from "../pack/rule.js";

function howToPassState({ unit, unseenFiles, engine }: Graph): string {
  // A module that Terragrunt may run has no state in its own folder.
  if (!unit && unseenFiles?.settle !== undefined) return unseenFiles.settle;
  const command = `\`${engine.command} state pull | tfcustoms check --state -\``;
  return unit?.isUngenerated
    ? `Generate the stack with \`terragrunt stack generate\`. Then, in the unit, run ${command}.`
    : `Run ${command}.`;
}

/** State that could not be read offline. It gives no findings, only entries in `unchecked`. */
export const unseenState = defineRule({
  name: "unseen-state",
  severity: "info",
  summary: "The state is in a remote backend, and was not given",
  why: "A state in a remote backend cannot be read offline, so nothing is known of what is imported already.",
  fix: "Run `terraform state pull | tfcustoms check --state -`.",
  graph: (graph) =>
    graph.state.status === "unseen" &&
    graph.requests().length > 0 && {
      severity: "unchecked",
      message: `The state, which is in ${graph.state.source}.`,
      fix: howToPassState(graph),
    },
});
