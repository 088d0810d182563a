import { defineRule } from "../pack/rule.js";
import { faultsOf } from "./faults-of.js";
import { addressLogs } from "./logs/address.js";

/** The address of the command does not parse. */
export const address = defineRule({
  name: "address",
  severity: "error",
  why: "The engine reads ADDRESS after the shell has, and a string key needs its double quotes to get through.",
  fix: "Quote the whole address for your shell, or use an import block.",
  example: `# terraform import terraform_data.bot[ci] ci
resource "terraform_data" "bot" {
  for_each = toset(["ci"])
}`,
  graph: (graph) => faultsOf(graph, "address"),
  logs: addressLogs,
});
