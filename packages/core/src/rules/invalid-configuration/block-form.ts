import { argument, literalBool } from "../../config/body.js";
import type { ModuleFile } from "../../config/module.js";
import type { Problem } from "../../pack/rule.js";
import { nearestAmong } from "../../source/nearest.js";
import type { Span } from "../../source/span.js";
import { isIdentifier } from "../../syntax/quote.js";
import type { Block } from "../../syntax/tree.js";
import { SCHEMAS, TOP_LEVEL_BLOCKS, type BlockSchema } from "./block-schemas.js";

const NAMED_BLOCKS = ["resource", "data", "ephemeral", "module", "variable", "output"];
const NOT_IN_OVERRIDES = ["import", "moved", "removed", "check"];

function unexpected(what: string, name: string, known: readonly string[], at: Span): Problem {
  const nearest = nearestAmong(known)(name, 2);
  return {
    message: `There is no ${what}.`,
    fix: nearest ? `Did you mean ${nearest}?` : "Delete it, or correct its name.",
    at,
  };
}

function* argumentProblems(block: Block, schema: BlockSchema, isOverride: boolean): Generator<Problem> {
  const { type } = block;
  for (const attribute of block.attributes) {
    const { name, expression } = attribute;
    const isWrittenOut = expression.kind === "literal" || expression.kind === "number";
    if (schema.arguments?.includes(name) === false) {
      yield unexpected(`argument ${name} in a ${type} block`, name, schema.arguments, attribute);
    } else if (schema.reservedArguments?.includes(name)) {
      yield { message: `A ${type} block cannot have ${name}.`, fix: "Delete it.", at: attribute };
    } else if (schema.switches?.includes(name) && isWrittenOut && literalBool(expression) === undefined) {
      yield { message: `${name} must be true or false.`, fix: "Write true or false.", at: expression };
    }
  }
  // An override file holds only what it changes.
  for (const name of isOverride ? [] : (schema.required ?? [])) {
    if (!argument(block, name)) yield { message: `The ${type} block has no ${name}.`, fix: `Add ${name}.`, at: block };
  }
}

function* problemsIn(block: Block, path: string, isOverride: boolean): Generator<Problem> {
  const schema = SCHEMAS[path];
  if (!schema) return;
  yield* argumentProblems(block, schema, isOverride);
  for (const inner of block.blocks) {
    const { type } = inner;
    if (schema.blocks?.includes(type) === false) {
      yield unexpected(`${type} block in a ${block.type} block`, type, schema.blocks, inner);
    } else if (schema.reservedBlocks?.includes(type)) {
      yield {
        message: `A ${block.type} block cannot hold a ${type} block.`,
        fix: "Move it out, or delete it.",
        at: inner,
      };
    } else if (schema.single?.includes(type) && block.blocks.find((each) => each.type === type) !== inner) {
      yield { message: `A ${block.type} block takes one ${type} block.`, fix: "Merge the two.", at: inner };
    } else yield* problemsIn(inner, `${path}.${type}`, isOverride);
  }
}

/** The blocks and arguments of one file that the language does not have, or has elsewhere. */
export function* formProblems({ file, body, isOverride }: ModuleFile): Generator<Problem> {
  for (const block of body.blocks) {
    const { type, labels } = block;
    // These are most of the blocks of a large file, and core/import-block judges them.
    if (type === "import" && !isOverride) continue;
    if (type === "required_providers") {
      yield { message: "required_providers stands outside the terraform block.", fix: "Move it into one.", at: block };
    } else if (!TOP_LEVEL_BLOCKS.includes(type)) {
      yield unexpected(`block type ${type}`, type, TOP_LEVEL_BLOCKS, block);
    } else if (isOverride && NOT_IN_OVERRIDES.includes(type)) {
      yield { message: `An override file cannot hold ${type} blocks.`, fix: "Move it to an ordinary file.", at: block };
    } else if (NAMED_BLOCKS.includes(type) && !labels.every(isIdentifier)) {
      const fix = "Start it with a letter or an underscore, and use only letters, digits, underscores and dashes.";
      yield { message: `The name of this ${type} block is not valid.`, fix, at: block };
    } else if (argument(block, "count") && argument(block, "for_each") && type !== "locals") {
      yield { message: `The ${type} block has both count and for_each.`, fix: "Keep one of them.", at: block };
    } else if (!file.path.endsWith(".json")) {
      // In JSON an argument cannot be told from a block, nor from a comment.
      yield* problemsIn(block, type, isOverride);
    }
  }
}
