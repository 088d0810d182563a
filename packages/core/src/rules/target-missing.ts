import type { Graph } from "../model/graph.js";
import type { ImportRequest } from "../model/import-request.js";
import type { LogContext } from "../model/log-event.js";
import { defineRule, type LogSignature, type Problem, type Problems } from "../pack/rule.js";
import { says } from "./says.js";
import type { ImportBlock } from "../model/declarations.js";

/** A block without instances has no request, and the engine still looks for its target. */
function judgeEmptyBlock(block: ImportBlock, { engine, via }: Graph): Problem | undefined {
  const isEmpty = via === "block" && block.forEach !== undefined && block.requests().length === 0;
  const missing = isEmpty ? block.missingTarget() : undefined;
  if (!missing || (missing.what === "module" && !engine.has("refusesMissingModule"))) return undefined;
  return {
    message: `${missing.name} is not in the configuration, which it must be even where for_each is empty.`,
    fix: missing.nearest && `Did you mean ${missing.nearest}?`,
    at: block.to,
  };
}

function judge({ target, address, toAt, via, keyed, existing }: ImportRequest, { engine }: Graph): Problem | undefined {
  if (target.kind !== "missing") return undefined;
  const { name, what, nearest, movedTo } = target;
  const isSilent = via === "block" && what === "module" && !engine.has("refusesMissingModule");
  const message = `${name} is not in the configuration.${isSilent ? ` ${engine.name} ignores the block without a word, and imports nothing.` : ""}`;
  // Many imports may lead into one module or resource that is not there.
  const problem = { message, address, at: toAt, cause: existing || movedTo ? undefined : name };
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

/** Terraform 0.11 advises `-config=""`, which ends here. */
function missing(message: string, { command, mentions }: LogContext): Problems {
  const isWithoutConfiguration = command ? command.includes("-config=") : mentions('import -config=""');
  if (!isWithoutConfiguration)
    return { message, fix: "Correct the address, or write the block first. Run the command in the root module." };
  return {
    message: '-config="" is a dead end: it loads no configuration, and an import needs the block of its resource.',
    fix: "Drop the flag, and mend the error that suggested it.",
  };
}

/** An import to a resource or module that the configuration lacks. */
const logs: readonly LogSignature[] = [
  {
    text: /resource address "?\S.{0,1000}? does not exist in the configuration/,
    explain: (_event, context) => missing("The configuration has no such resource.", context),
  },
  {
    text: /Import to non-existent module/,
    explain: (_event, context) => missing("The configuration has no such module call.", context),
  },
  says(
    /^Import block target does not exist|^Resource has no configuration|Only resources within the root module are eligible/,
    "The configuration has no resource block for the import's `to`.",
    "Correct the address, or write the block. -generate-config-out writes one only in the root module, and only without a key.",
  ),
  says(
    /^Config(?:uration)? generation for count and for_each|not compatible with config generation/,
    "The import's target has no resource block, and -generate-config-out writes none for an address with a key.",
    "Write the resource block, with its count or for_each.",
  ),
  says(
    /^Cannot import to a move source|^Moved object still exists/,
    "The address is the `from` of a moved block, and is still in use.",
    "Import to the moved block's `to`.",
  ),
  {
    text: /^Configuration for import target does not exist/,
    // The engine points to the block where the resource is missing, and nowhere where only its key is.
    explain: ({ text, block }) =>
      (block === "import" || text.includes("given import target")) && {
        message: "The configuration has no resource block for the import's `to`.",
        fix: "Correct the address, or write the resource block.",
      },
  },
];

/** There is no such resource or module call. */
export const targetMissing = defineRule({
  name: "target-missing",
  severity: "error",
  summary: "The import's target is not in the configuration",
  why: "An import attaches an object to a block that is there already. `validate` does not notice one that is not.",
  fix: "Correct the address, or write the block.",
  example: `resource "terraform_data" "orders" {}

import {
  to = terraform_data.order
  id = "orders"
}`,
  graph: (graph) => [
    ...graph.importBlocks().map((block) => judgeEmptyBlock(block, graph)),
    ...graph.requests().map((request) => judge(request, graph)),
  ],
  logs,
  behind: ["core/target-key", "core/engine-crash"],
  inRuns: { stopsCommand: "with-any-address", skipsSilently: () => true },
});
