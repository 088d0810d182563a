import { defineRule } from "../pack/rule.js";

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
      // A module that Terragrunt may run has no state in its own folder.
      fix:
        (graph.unit ? undefined : graph.unseenFiles?.settle) ??
        `${graph.unit?.isUngenerated ? "Generate the stack with `terragrunt stack generate`. Then, in the unit, run" : "Run"} \`${graph.engine.command} state pull | tfcustoms check --state -\`.`,
    },
});
