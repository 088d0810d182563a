import type { Graph } from "../../model/graph.js";
import { defineRule, type Problem } from "../../pack/rule.js";
import { listed } from "../../source/wording.js";

function findOmissions(graph: Graph): Problem[] {
  const { unit } = graph;
  if (!unit?.omittedArguments.length || !graph.hasImports) return [];
  const { variables } = graph.moduleTree()[0].module;
  const missing = new Set(graph.evaluation().missingVariables.map(({ name }) => name));
  return unit.omittedArguments.flatMap(({ label, variables: names, at }): Problem[] => {
    const declared = [...new Set(names)].filter((name) => variables.has(name));
    const unset = declared.filter((name) => missing.has(name));
    const start = `extra_arguments "${label}" does not list ${unit.command} in its commands, so`;
    const fix = `Add "${unit.command}" to the list, or use commands = get_terraform_commands_that_need_vars().`;
    if (unset.length > 0) return [{ message: `${start} there is no value for ${listed(unset)}.`, fix, at }];
    const message = `${start} ${unit.command} runs without its values for ${listed(declared)}.`;
    return declared.length > 0 ? [{ severity: "info", message, fix, at }] : [];
  });
}

/** An `extra_arguments` block gives variables to other commands, and not to the one that imports. */
export const extraArguments = defineRule({
  name: "extra-arguments",
  severity: "error",
  summary: "extra_arguments leaves out the command that imports",
  why: "An extra_arguments block counts only for the commands that it lists: import for `terragrunt import`, and plan for import blocks.",
  fix: "Use commands = get_terraform_commands_that_need_vars().",
  links: ["https://github.com/gruntwork-io/terragrunt/issues/547"],
  graph: findOmissions,
  supersedes: ["core/variable-missing"],
  inRuns: { stopsCommand: "with-any-address" },
});
