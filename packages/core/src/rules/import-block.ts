import { defineRule } from "../pack/rule.js";
import { faultsOf } from "./faults-of.js";
import { importBlockLogs } from "./logs/import-block.js";

/** An import block is malformed or misplaced. */
export const importBlock = defineRule({
  name: "import-block",
  severity: "error",
  why: "The engine refuses an import block that is malformed or misplaced, or ignores it and plans to create the object.",
  fix: "Mend the block.",
  example: `resource "terraform_data" "app" {}

import {
  to = terraform_data.app
}`,
  graph: (graph) => faultsOf(graph, "import-block"),
  logs: importBlockLogs,
});
