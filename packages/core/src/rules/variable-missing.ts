import { defineRule, type Problem, type LogSignature } from "../pack/rule.js";
import type { Graph } from "../model/graph.js";

/** A value that a remote workspace keeps to itself is a finding of core/remote-execution. */
const findMissingVariables = (graph: Graph): Problem[] =>
  graph
    .evaluation()
    .missingVariables.filter(({ withheldBy }) => withheldBy === undefined)
    .map(({ name, at }) => ({
      message: `var.${name} has no value. The engine asks for it, or stops under -input=false, whether or not the import needs it.`,
      fix:
        graph.unit?.whyUnset(name) ??
        `Pass the -var-file that you plan with, or -var ${name}=VALUE, here and to the engine.`,
      at,
    }));

/** A required variable without a value, refused or asked for. */
const logs: readonly LogSignature[] = [
  {
    text: /^(?:No value for required variable|Unassigned variable|Required variable not set:?)(?: The (?:root module )?input variable)? "?([\w-]{0,200})/,
    explain: (_event, _context, [, name]) => ({
      message: `${name ? `var.${name}` : "A required variable"} has no value. Every root variable needs one, used by the import or not.`,
    }),
  },
  {
    kinds: ["notice"],
    explain: ({ notice }) =>
      notice?.code === "variable-prompt" && {
        message: `var.${notice.name} has no value, so the engine waits for one to be typed.`,
      },
  },
];

/** A required variable has no value. */
export const variableMissing = defineRule({
  name: "variable-missing",
  severity: "error",
  summary: "A root variable has no value",
  why: "From 0.12 every root variable needs a value before an import starts, used or not.",
  fix: "Give it a value.",
  example: `# terraform import terraform_data.app app
variable "owner" {}

resource "terraform_data" "app" {}`,
  graph: findMissingVariables,
  logs,
  inRuns: { stopsCommand: "with-any-address" },
});
