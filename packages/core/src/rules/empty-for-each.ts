import { formatAddress } from "../address/address.js";
import type { ImportBlock } from "../model/declarations.js";
import { defineRule, type Problem } from "../pack/rule.js";

function idleBlock(block: ImportBlock): Problem | undefined {
  const { node, forEach, target } = block;
  // In a child module, a block also has no instances where the module has none.
  if (!forEach || !target || node.parent || block.requests().length > 0) return undefined;
  return {
    message: `The import block for ${formatAddress(target)} imports nothing, since its for_each is empty with these variables.`,
    at: forEach,
  };
}

/** An import block without instances. It is a note, since a block is often switched off on purpose. */
export const emptyForEach = defineRule({
  name: "empty-for-each",
  severity: "info",
  summary: "An import block's for_each is empty, so it imports nothing",
  why: "The engine passes over such a block without a word, and plans to create any instance of its target that state lacks.",
  fix: "If it should import something, pass the variables that fill it, with --var-file or --var.",
  example: `variable "ids" {
  default = {}
}

resource "terraform_data" "app" {
  for_each = var.ids
}

import {
  for_each = var.ids
  to       = terraform_data.app[each.key]
  id       = each.value
}`,
  graph: (graph) => graph.via === "block" && graph.importBlocks().map(idleBlock),
});
