import { defineRule } from "../pack/rule.js";
import { faultsOf } from "./faults-of.js";
import { commandLineLogs } from "./logs/command-line.js";

/** The engine refuses the flags. */
export const commandLine = defineRule({
  name: "command-line",
  severity: "error",
  why: "The engine refuses this command line before it reads any configuration.",
  fix: "Correct the command line.",
  example: `# terraform import terraform_data.app app -lock=false
resource "terraform_data" "app" {}`,
  graph: (graph) => faultsOf(graph, "command-line"),
  logs: commandLineLogs,
});
