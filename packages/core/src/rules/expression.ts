import { defineRule } from "../pack/rule.js";
import { faultsOf } from "./faults-of.js";
import { expressionLogs } from "./logs/expression.js";

/** An expression that the engine evaluates during the import fails. */
export const expression = defineRule({
  name: "expression",
  severity: "error",
  why: "An import evaluates the whole configuration, so an expression that fails anywhere stops it.",
  fix: "Mend the expression.",
  example: `resource "terraform_data" "app" {}

import {
  to = terraform_data.app
  id = local.ids["app"]
}`,
  graph: (graph) => faultsOf(graph, "expression"),
  logs: expressionLogs,
});
