import type { Graph } from "../model/graph.js";
import type { ImportRequest } from "../model/import-request.js";
import { defineRule, type Problem } from "../pack/rule.js";
import { faultsOf } from "./faults-of.js";
import { targetMissingLogs } from "./logs/target-missing.js";

function judge({ target, address, toAt, via, keyed, existing }: ImportRequest, { engine }: Graph): Problem | undefined {
  if (target.kind !== "missing") return undefined;
  const { name, what, nearest, movedTo } = target;
  const isSilent = via === "block" && what === "module" && !engine.has("refusesMissingModule");
  const message = `${name} is not in the configuration.${isSilent ? ` ${engine.name} ignores the block without a word, and imports nothing.` : ""}`;
  const problem = { message, address, at: toAt };
  if (existing && !movedTo && via === "block" && (isSilent || !engine.has("refusesOrphanedTarget"))) {
    return {
      ...problem,
      severity: "warning",
      message: `${name} is in state and not in the configuration. ${engine.name} skips the block, and plans to destroy the object.`,
      fix: `Write its resource block; or delete the import block, and run \`${engine.command} state rm\` to keep the object.`,
    };
  }
  if (movedTo) return { ...problem, fix: `A moved block takes that address to ${movedTo}: import there.` };
  if (nearest) return { ...problem, fix: `Did you mean ${nearest}?` };
  if (existing && via === "block")
    return { ...problem, fix: "It was imported once, and its block is gone: delete the import block too." };
  const canGenerate = via === "block" && !keyed && !address.startsWith("module.");
  return {
    ...problem,
    fix: canGenerate ? "Write its resource block, or plan with -generate-config-out=FILE." : undefined,
  };
}

/** There is no such resource or module call. */
export const targetMissing = defineRule({
  name: "target-missing",
  severity: "error",
  why: "An import attaches an object to a block that is there already. `validate` does not notice one that is not.",
  fix: "Correct the address, or write the block.",
  example: `resource "terraform_data" "orders" {}

import {
  to = terraform_data.order
  id = "orders"
}`,
  graph: (graph) => [...faultsOf(graph, "target"), ...graph.requests().map((request) => judge(request, graph))],
  logs: targetMissingLogs,
});
