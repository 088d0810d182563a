import type { Endpoint, Mode } from "../address/address.js";
import { decodeEndpoint } from "../address/parse-address.js";
import { unquote } from "../syntax/parse-expression.js";
import type { Block, Expression } from "../syntax/tree.js";
import { argument, listItems, literalBool, literalText, nested, objectMember } from "./body.js";
import type { ModuleCall, Move, ProviderBlock, Removal, Repeatable, Requirement, ResourceBlock } from "./module.js";
import { decodeProviderReference } from "./provider-reference.js";

function decodeRepetition(block: Block): Repeatable["repetition"] {
  for (const { name, expression } of block.attributes) {
    if (name === "count" || name === "for_each") return { kind: name, expression };
  }
  const enabled = argument(nested(block, "lifecycle"), "enabled");
  return enabled && { kind: "enabled", expression: enabled };
}

export function decodeResource(block: Block, mode: Mode): ResourceBlock {
  const [type = "", name = ""] = block.labels;
  const provider = decodeProviderReference(argument(block, "provider"));
  return { block, repetition: decodeRepetition(block), mode, type, name, provider };
}

export function decodeCall(block: Block): ModuleCall {
  const map = argument(block, "providers");
  // 0.11 also takes the map as a block.
  const entries =
    map?.kind === "object"
      ? map.entries
      : (nested(block, "providers")?.attributes ?? []).map((each) => ({
          key: { ...each.expression, kind: "literal" as const, value: each.name },
          value: each.expression,
        }));
  const providers = entries.flatMap(({ key, value }) => {
    const inChild = decodeProviderReference(key);
    const inParent = decodeProviderReference(value);
    return inChild && inParent ? [{ inChild, inParent }] : [];
  });
  const source = literalText(argument(block, "source"));
  return { block, repetition: decodeRepetition(block), name: block.labels[0] ?? "", source, providers };
}

/** The arguments of a provider block that the engine keeps for itself. */
export const PROVIDER_META_ARGUMENTS: ReadonlySet<string> = new Set(["alias", "version", "for_each"]);

export function decodeProvider(block: Block): ProviderBlock {
  return {
    block,
    repetition: decodeRepetition(block),
    name: block.labels[0] ?? "",
    alias: literalText(argument(block, "alias")),
    empty: block.blocks.length === 0 && block.attributes.every(({ name }) => PROVIDER_META_ARGUMENTS.has(name)),
  };
}

export function decodeRequirement(expression: Expression): Requirement {
  return {
    source: literalText(objectMember(expression, "source"))?.toLowerCase(),
    version: literalText(objectMember(expression, "version") ?? expression),
    aliases: listItems(objectMember(expression, "configuration_aliases")).flatMap(
      (item) => decodeProviderReference(item) ?? [],
    ),
  };
}

function endpoint(block: Block, name: string): Endpoint | undefined {
  const expression = argument(block, name);
  return expression && decodeEndpoint(unquote(expression));
}

export function decodeMove(block: Block): Move | undefined {
  const from = endpoint(block, "from");
  const to = endpoint(block, "to");
  return from && to && { from, to, at: block };
}

/** Without a `lifecycle` block Terraform destroys the object, where OpenTofu forgets it. */
export function decodeRemoval(block: Block, destroysByDefault: boolean): Removal | undefined {
  const from = endpoint(block, "from");
  const destroy = literalBool(argument(nested(block, "lifecycle"), "destroy")) ?? destroysByDefault;
  return from && { from, destroy, at: block };
}
