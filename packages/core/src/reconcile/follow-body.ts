import { argument } from "../config/body.js";
import { addBesideSiblings, remove, setArgument } from "../edit/edit-body.js";
import { jsonencode, type HclValue, type NewBlock } from "../edit/write-hcl.js";
import type { BodyValues } from "../run/body-values.js";
import { isObject, type JsonObject } from "../source/document.js";
import { isEmpty } from "../state/diff-values.js";
import { unquote } from "../syntax/parse-expression.js";
import type { Attribute, Block } from "../syntax/tree.js";
import { isMapping } from "../value/value.js";
import { sortedKeys } from "../value/inspect.js";
import { below, edit, further, stuck, withName, withoutOverrides, type Candidate, type Context } from "./candidate.js";
import { follow, valueIn } from "./follow-expression.js";
import { decodeJson } from "./live-values.js";
import type { Wish } from "./wishes.js";

const areBlocks = (value: unknown): value is JsonObject[] =>
  Array.isArray(value) && value.length > 0 && value.every(isObject);

function asArgument(value: unknown): HclValue {
  const decoded = decodeJson(value);
  return decoded ? jsonencode(decoded as HclValue) : (value as HclValue);
}

/**
 * A nested block with the object's values. State holds a zero for each argument that was never set, and the provider
 * may refuse that zero. So one is written only where a neighbour shows that it is wanted, or as a switch or a port.
 */
function blockOf(type: string, values: JsonObject, neighbours: readonly Block[]): NewBlock {
  const isWanted = (name: string, value: unknown): boolean => {
    if (value !== false && value !== 0) return !isEmpty(value);
    if (neighbours.length > 0) return neighbours.some((block) => argument(block, name));
    return value === false || name.endsWith("_port");
  };
  const entries = Object.entries(values).filter(([name, value]) => isWanted(name, value));
  return {
    type,
    arguments: Object.fromEntries(
      entries.flatMap(([name, value]) => (areBlocks(value) ? [] : [[name, asArgument(value)]])),
    ),
    blocks: entries.flatMap(([name, value]) => (areBlocks(value) ? value.map((each) => blockOf(name, each, [])) : [])),
  };
}

const removing = (item: Attribute | Block): Candidate[] => [{ at: item, edits: [], removal: { from: "body", item } }];

/** The context of one block that a `dynamic` block makes, in which the iterator leads into its `for_each`. */
function contextOfDynamic(dynamic: Block, index: number, content: BodyValues, context: Context): Context {
  const collection = argument(dynamic, "for_each");
  const iterator = argument(dynamic, "iterator");
  const named = iterator && unquote(iterator);
  const name = named?.kind === "reference" ? named.root : (dynamic.labels[0] ?? "");
  return withName(context, content.scope, name, (wish) => {
    const value = collection && valueIn(context, collection);
    if (!collection || !value || wish.path[0] !== "value") return [];
    const step = isMapping(value) ? (sortedKeys(value)[index] ?? "") : index;
    return withoutOverrides(follow(collection, context, below([step], further(wish))));
  });
}

function followBlocks(parent: Block, values: BodyValues, context: Context, wish: Wish): Candidate[] {
  const type = String(wish.path[0]);
  const blocks = values.blocks(type);
  if (!Array.isArray(blocks)) return stuck(parent, `the ${type} blocks are not known`);
  const written = parent.blocks.filter((block) => block.type === type);
  const index = wish.path[1];
  if (index === undefined && wish.action === "remove") {
    const [only, another] = written;
    return only && !another ? removing(only) : stuck(parent, `the object has none of these ${type} blocks`);
  }
  if (index === undefined) {
    const added = [wish.value].flat().filter(isObject);
    const neighbours = blocks.map(({ body }) => body as Block);
    return edit(
      parent,
      added.flatMap((each) => addBesideSiblings(parent, blockOf(type, each, neighbours))),
    );
  }

  const block = blocks[Number(index)];
  if (!block) return [];
  const dynamic = parent.blocks.find((each) => each.type === "dynamic" && each.blocks.includes(block.body as Block));
  const inner = further(further(wish));
  if (inner.path.length > 0) {
    const position = blocks.slice(0, Number(index)).filter(({ body }) => body === block.body).length;
    return followBody(block, dynamic ? contextOfDynamic(dynamic, position, block, context) : context, inner);
  }
  if (dynamic) return stuck(dynamic, `${type} is a dynamic block`);
  const old = block.body as Block;
  if (!isObject(wish.value)) return removing(old);
  return edit(old, [...remove([old]), ...addBesideSiblings(parent, blockOf(type, wish.value, written))]);
}

/** The edits that would fulfil a wish about an argument or a nested block. The wish's path starts with its name. */
export function followBody(values: BodyValues, context: Context, wish: Wish): Candidate[] {
  const block = values.body as Block;
  const name = String(wish.path[0]);
  const isWhole = wish.path.length === 1;
  const attribute = block.attributes.find((each) => each.name === name);
  if (attribute) {
    if (!isWhole || wish.action !== "remove") return follow(attribute.expression, context, further(wish));
    // What other instances still need can be emptied for this one at its origin.
    const emptied = follow(attribute.expression, context, { path: [], action: "set", value: wish.value ?? null });
    return [...removing(attribute), ...withoutOverrides(emptied)];
  }
  if (values.place(name) || (wish.takesBlocks && areBlocks(wish.value)))
    return followBlocks(block, values, context, wish);
  return isWhole && wish.action === "set" ? edit(block, setArgument(block, name, asArgument(wish.value))) : [];
}
