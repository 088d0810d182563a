import { defineRule, type Problem } from "../pack/rule.js";
import { importBlockLogs } from "./import-block-logs.js";
import type { Graph } from "../model/graph.js";
import { formatAddress, isUnder, resourceName } from "../address/address.js";
import { argument } from "../config/body.js";
import { formatProviderReference } from "../config/provider-reference.js";
import type { ImportBlock } from "../model/declarations.js";
import type { ImportRequest } from "../model/import-request.js";
import type { ModuleNode } from "../config/module-tree.js";
import { callsIn } from "../syntax/references.js";
import type { Block } from "../syntax/tree.js";
import { describeContradictedMove } from "./contradicted-move.js";

const ARGUMENTS = new Set(["to", "id", "identity", "for_each", "provider"]);
const MOST_CYCLE_MEMBERS = 8;

function misplaced({ node, target, block, isHonoured }: ImportBlock, { engine }: Graph): Problem | undefined {
  if (isHonoured || !engine.has("importBlocks")) return undefined;
  const outcome = engine.has("ignoresImportsInChildModules")
    ? "ignores it without a word, and plans to create the object"
    : "refuses it";
  const to = target ? `, with to = ${node.address}.${formatAddress(target)}` : "";
  return {
    message: `The import block is in a child module, where ${engine.name} ${outcome}.`,
    why: "Before Terraform 1.16, only the root module can have import blocks.",
    fix: `Move it to the root module${to}.`,
    at: block,
  };
}

function strayArgument({ block }: ImportBlock): Problem | undefined {
  const stray = block.attributes.find(({ name }) => !ARGUMENTS.has(name)) ?? block.blocks[0];
  if (!stray) return undefined;
  const name = "name" in stray ? stray.name : stray.type;
  const why = `An import block takes only ${[...ARGUMENTS].join(", ")}.`;
  const fix = name === "count" ? "Switch it on and off with for_each = CONDITION ? { on = true } : {}." : "Delete it.";
  return { message: `An import block cannot have ${name}.`, why, fix, at: stray };
}

function malformedTarget({ block, to, target, computedKey, forEach }: ImportBlock, graph: Graph): Problem | undefined {
  const { engine } = graph;
  const why = "`to` is the address of the one managed resource instance that will hold the object.";
  const written = argument(block, "to");
  const fix = "Write it as to = module.NAME.TYPE.NAME[KEY].";
  if (!to || !written) return { message: "The import block has no `to`.", why, fix, at: block };
  if (!target) {
    // Anything but a reference may be the ID, and that may be a secret.
    const text = to.kind === "reference" && to.steps.length > 1 ? to.file.text.slice(to.start, to.end) : "`to`";
    return { message: `${text} is not the address of a resource instance.`, why, fix, at: written };
  }
  if (written.kind === "literal" && !block.file.path.endsWith(".json") && engine.product === "terraform") {
    return { message: "`to` must be an address, not a string.", why, fix: "Drop the quotes around it.", at: written };
  }
  if (target.resource.mode !== "managed") {
    const message = `${formatAddress(target)} is not a managed resource, and only those can be imported.`;
    return { message, why, fix: "Delete the import block, or write a resource block and import into that.", at: to };
  }
  if (!computedKey || forEach || engine.has("importKeyVariables")) return undefined;
  return {
    message: `${engine.name} allows a computed key in \`to\` only beside for_each.`,
    why,
    fix: "Write the key out, or add for_each = toset([KEY]) and use each.key.",
    at: computedKey,
  };
}

function idOrIdentity({ block, id, identity }: ImportBlock): Problem | undefined {
  const why = "An import block names its object by exactly one of `id` and `identity`.";
  if (id && identity) {
    return { message: "The import block has both `id` and `identity`.", why, fix: "Delete one of them.", at: identity };
  }
  if (id ?? identity) return undefined;
  const fix = "Add the id. `tfcustoms id ADDRESS` builds it.";
  return { message: "The import block has neither `id` nor `identity`.", why, fix, at: block };
}

function otherProvider({ provider: named, target, node }: ImportBlock): Problem | undefined {
  if (!named || !target) return undefined;
  const why = "An object is imported through the provider configuration of its resource, and through no other.";
  if (target.module.length > 0) {
    const fix = "Drop the argument: the module call's providers map decides.";
    return { message: "An import into a module cannot name a provider.", why, fix, at: named.at };
  }
  const resource = node.module.resources.get(resourceName(target.resource));
  const own = resource?.provider && formatProviderReference(resource.provider);
  const wanted = formatProviderReference(named);
  if (!resource || own === wanted) return undefined;
  return {
    message: `The import names the provider ${wanted}, and the resource names ${own ?? "none"}. The two must agree.`,
    why,
    fix: `Set provider = ${wanted} on the resource if that is meant, and drop it here.`,
    at: named.at,
  };
}

const EVALUATED_FIRST =
  "A plan evaluates an import block before its target, so the block cannot use the target's values.";

function selfReference(block: ImportBlock, { engine }: Graph): Problem | undefined {
  const { target, id, forEach } = block;
  const [first] = block.needsTarget(forEach) ? block.requests() : [];
  if (first?.unknownAddress) {
    return {
      message:
        "for_each refers to the resource that the block imports: the engine refuses it, crashes or imports nothing, by version.",
      why: EVALUATED_FIRST,
      fix: "Loop over the same collection as that resource does.",
      at: forEach,
      // An engine that does not refuse it goes on with the other blocks.
      address: engine.has("refusesSelfReference") ? undefined : first.address,
    };
  }
  if (!target || target.module.length === 0) return undefined;
  const isInForEach = block.refersToTargetsName(forEach) && engine.has("refusesNamesakeInForEach");
  const isInId = block.refersToTargetsName(id) && block.requests().length > 0 && engine.has("refusesNamesakeInId");
  if (!isInForEach && !isInId) return undefined;
  return {
    message: `${engine.name} takes ${resourceName(target.resource)} here for the resource being imported, although that one is in a module, and refuses it.`,
    why: EVALUATED_FIRST,
    fix: "Put the expression in a local, and refer to that.",
    at: isInForEach ? forEach : id,
  };
}

function generatedWithForEach(block: ImportBlock, { planFlags }: Graph): Problem | undefined {
  if (planFlags.generateConfigOut === undefined || !block.forEach || block.requests().length === 0) return undefined;
  if (!block.missingTarget()) return undefined;
  return {
    message: "-generate-config-out cannot write a block for an import with for_each.",
    why: "The engine generates configuration only for single resources of the root module.",
    fix: "Write the resource block by hand.",
    at: block.block,
  };
}

/** What is right by the language, and fails in some releases. */
function engineBug({ block, id, forEach, target, node }: ImportBlock, { engine }: Graph): Problem | undefined {
  const call = id && id.kind !== "literal" ? callsIn(id).find(({ name }) => name.startsWith("provider::")) : undefined;
  if (call && !call.name.startsWith("provider::terraform::") && engine.has("refusesProviderFunctionsInId")) {
    return {
      message: `${engine.name} does not find a provider's function in an import's id.`,
      why: "It is a bug in the engine: the provider is not started for the import block.",
      fix: "Put the expression in a local, and refer to that.",
      at: call,
    };
  }
  if (!forEach || !target || target.module.length === 0) return undefined;
  const inner = target.module.reduce<ModuleNode | undefined>((outer, { name }) => outer?.children.get(name), node);
  const resource = inner?.module.resources.get(resourceName(target.resource));
  if (!resource || resource.repetition || !engine.has("refusesForEachIntoSingleResource")) return undefined;
  return {
    message: `${engine.name} refuses for_each here, since the target resource itself has neither count nor for_each.`,
    why: "It is a bug in the engine, which 1.10.2 no longer has.",
    fix: "Upgrade to 1.10.2 or later.",
    at: block,
  };
}

function judgeBlocks(graph: Graph): Problem[] {
  const { engine, via } = graph;
  const problems: Problem[] = [];
  // A module that is called twice has its blocks in two places, and their form is judged once.
  const malformed = new Set<Block>();
  for (const block of graph.importBlocks()) {
    if (malformed.has(block.block)) continue;
    const ofForm =
      misplaced(block, graph) ??
      strayArgument(block) ??
      malformedTarget(block, graph) ??
      idOrIdentity(block) ??
      otherProvider(block);
    if (ofForm) {
      malformed.add(block.block);
      // After a syntax error a block may be incomplete, and the command never looks at what is only ignored.
      const isIgnored = via === "command" && block.node.parent && engine.has("ignoresImportsInChildModules");
      if (block.node.module.diagnostics.length === 0 && !isIgnored) problems.push(ofForm);
    } else if (via === "block" && block.isHonoured) {
      const ofPlan = selfReference(block, graph) ?? generatedWithForEach(block, graph) ?? engineBug(block, graph);
      if (ofPlan) problems.push(ofPlan);
    }
  }
  return problems;
}

function judgeRequest({ address, idIsCollection, idAt }: ImportRequest, graph: Graph): Problem | undefined {
  if (idIsCollection) {
    const fix = "Pick one element of it, or join the parts as the type's ID has them.";
    const why = "An import ID is one string.";
    return { message: "The id is a collection, and must be a string.", why, fix, at: idAt, address };
  }
  const { targets } = graph.planFlags;
  if (!targets?.length || targets.some((target) => isUnder(target, address))) return undefined;
  const message = "Imports outside -target, which the plan skips unless a target depends on them.";
  return { severity: "unchecked", message, fix: "Check without -target.", address };
}

function cycle(graph: Graph): Problem | undefined {
  const found = graph.via === "block" ? graph.importCycle() : undefined;
  if (!found) return undefined;
  const { members, block } = found;
  const names = [
    ...members.slice(0, MOST_CYCLE_MEMBERS),
    ...(members.length > MOST_CYCLE_MEMBERS ? ["…"] : []),
    members[0],
  ];
  return {
    message: `The import block needs a value that depends on its own target, so the plan stops at a cycle: ${names.join(" → ")}.`,
    why: EVALUATED_FIRST,
    fix: "Build the id and for_each from variables, locals or literals that do not come from the target.",
    at: block,
  };
}

/** Checked by itself, a module that others call passes for a root module. */
function inReusableModule(graph: Graph): Problem | undefined {
  const { engine, via } = graph;
  const [first] = graph.moduleTree()[0].module.imports;
  if (!first || via !== "block" || !graph.isReusableModule()) return undefined;
  const isAllowedForCertain = engine.older.length === 0 && engine.has("importsInChildModules");
  if (isAllowedForCertain) return undefined;
  return {
    severity: "warning",
    message:
      "This folder lies under modules/, and has neither a backend nor a provider block. Where it is called as a module, its import blocks are refused.",
    why: "Before Terraform 1.16, only the root module can have import blocks.",
    fix: "Move them to the root module that calls this one, and put the call's address before each `to`.",
    at: first,
  };
}

const movedTargets = (graph: Graph): Problem[] =>
  graph
    .evaluation()
    .contradictedMoves.filter(({ isImported }) => isImported)
    .map((move) => describeContradictedMove(move, graph));

/** An import block is malformed or misplaced. */
export const importBlock = defineRule({
  name: "import-block",
  severity: "error",
  summary: "An import block is malformed or in the wrong place",
  why: "The engine refuses an import block that is malformed or misplaced, or ignores it and plans to create the object.",
  fix: "Mend the block.",
  example: `resource "terraform_data" "app" {}

import {
  to = terraform_data.app
}`,
  graph: (graph) => [
    ...judgeBlocks(graph),
    ...graph.requests().map((request) => judgeRequest(request, graph)),
    cycle(graph),
    inReusableModule(graph),
    ...movedTargets(graph),
  ],
  logs: importBlockLogs,
  behind: ["core/target-key", "core/target-missing", "core/target-unknown-expansion", "core/engine-crash"],
  inRuns: { skipsSilently: () => true },
});
