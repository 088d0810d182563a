import type { Block } from "../syntax/tree.js";
import { argument, literalText } from "./body.js";

/** What tells a top-level block apart from the others. */
export function blockKey(block: Block): string {
  const alias = block.type === "provider" ? literalText(argument(block, "alias")) : undefined;
  const key = [block.type].concat(block.labels).join(".");
  return alias ? `${key}.${alias}` : key;
}

/** The type of block that a nested block stands for. A backend and a cloud block replace each other. */
function kindOf({ type, labels }: Block): string {
  if (type === "dynamic") return labels[0] ?? type;
  return type === "cloud" ? "backend" : type;
}

/** Merged argument by argument, where other nested blocks are replaced. */
const MERGED = new Set(["lifecycle", "required_providers"]);

/** A block with an override file's block laid over it. */
export function overrideBlock(base: Block, override: Block): Block {
  const replaced = new Set([...override.attributes.map(({ name }) => name), ...override.blocks.map(kindOf)]);
  const merge = (block: Block): Block => {
    const under = MERGED.has(block.type) ? base.blocks.find(({ type }) => type === block.type) : undefined;
    return under ? overrideBlock(under, block) : block;
  };
  return {
    ...base,
    attributes: [...base.attributes.filter(({ name }) => !replaced.has(name)), ...override.attributes],
    blocks: [...base.blocks.filter((block) => !replaced.has(kindOf(block))), ...override.blocks.map(merge)],
  };
}
