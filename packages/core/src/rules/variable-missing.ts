import { defineRule } from "../pack/rule.js";
import { faultsOf } from "./faults-of.js";
import { variableMissingLogs } from "./logs/variable-missing.js";

/** A required variable has no value. */
export const variableMissing = defineRule({
  name: "variable-missing",
  severity: "error",
  why: "From 0.12 every root variable needs a value before an import starts, used or not.",
  fix: "Give it a value.",
  example: `variable "owner" {}

resource "terraform_data" "app" {}

import {
  to = terraform_data.app
  id = "app"
}`,
  graph: (graph) => faultsOf(graph, "variable"),
  logs: variableMissingLogs,
});
