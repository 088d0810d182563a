import fc from "fast-check";
import { parseFile } from "../config/parse-file.js";
import { memory } from "../source/files.js";
import { decodeText } from "../source/text.js";
import type { Attribute, Block } from "../syntax/tree.js";
import { addBlock, addItems, remove, setArgument, setKey } from "./edit-body.js";
import { appendItems, removeEntries, removeItems } from "./edit-expression.js";
import { planChanges } from "./plan-changes.js";
import type { Edits } from "./text-edit.js";
import { code, jsonencode, writeBlocks, type HclValue, type NewBlock } from "./write-hcl.js";

const name = fc.constantFrom("a", "bb", "long_name", "x1", "tags", "the_longest_of_names");
const key = fc.oneof(name, fc.constantFrom("a b", "for", "größe", "日本", "${x}", "", "a.b", "=", "#"));
const scrap = fc.constantFrom("a", " ", "  b", "\n", "\n", "EOT", "${", "%{", "$", '"', "\\", "# x", "= [", "é", "\t");

export const text = fc.array(scrap, { maxLength: 8 }).map((scraps) => scraps.join(""));
const simple = fc.oneof(
  text,
  text.map((each) => `x\n${each}\n`),
  fc.integer(),
  fc.boolean(),
  fc.constant(null),
);

/** Values of every shape, with no expression in them. */
export const plainValue = fc.letrec<{ value: HclValue }>((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    simple,
    fc.array(tie("value"), { maxLength: 3 }),
    fc.dictionary(key, tie("value"), { maxKeys: 3 }),
  ),
})).value;

const value: fc.Arbitrary<HclValue> = fc.oneof(
  plainValue,
  plainValue,
  plainValue.map(jsonencode),
  fc.constant(code("var.x")),
);

const block = fc.letrec<{ block: NewBlock }>((tie) => ({
  block: fc.record({
    type: fc.constantFrom("rule", "inner"),
    arguments: fc.dictionary(name, value, { maxKeys: 4 }),
    blocks: fc.oneof({ maxDepth: 2 }, fc.constant([]), fc.array(tie("block"), { maxLength: 2 })),
  }),
})).block;

const some = <T>(items: readonly T[], mask: number): T[] => items.filter((_, index) => (mask >> index) % 2 === 1);
const expressionsOf = ({ attributes }: Block) => attributes.map(({ expression }) => expression);
const listIn = (target: Block) => expressionsOf(target).find((each) => each.kind === "tuple");
const objectIn = (target: Block) => expressionsOf(target).find((each) => each.kind === "object");

/** A comment after each argument that ends its line, and is no heredoc. */
const comment = (attributes: readonly Attribute[]): Edits =>
  attributes
    .filter(({ file, expression, end }) => file.text[end] === "\n" && file.text[expression.start] !== "<")
    .map(({ file, end }) => ({ file, start: end, end, text: " # note" }));

const change = fc
  .tuple(fc.nat(10), name, key, value, block, fc.nat(15))
  .map(([kind, path, entry, written, added, mask]) => (target: Block): Edits => {
    const list = listIn(target);
    const object = objectIn(target);
    const changes = [
      () => setArgument(target, path, written),
      () => setArgument(target, `rule.${path}`, written),
      () => setKey(target, path, entry, written),
      () => addItems(target, path, [written]),
      () => addBlock(target, added),
      () => remove(some([...target.attributes, ...target.blocks], mask)),
      () => list && appendItems(list, [written]),
      () => list && removeItems(list, some(list.items, mask)),
      () => object && removeEntries(object, [entry, path]),
      () => comment(some(target.attributes, mask)),
      () => comment(target.attributes),
    ];
    return changes[kind]?.() ?? [];
  });

/** A file that the writer wrote, and the same after each of some rounds of edits. */
export const editedFiles = fc
  .tuple(block, fc.array(fc.array(change, { minLength: 1, maxLength: 2 }), { maxLength: 4 }))
  .map(([first, rounds]) => {
    const versions = [writeBlocks([first])];
    for (const round of rounds) {
      const current = versions.at(-1) ?? "";
      const targets = parseFile("main.tf", current, "config").body.blocks;
      const proposals = round.map((make) => ({ edits: targets.flatMap(make) }));
      const [changed] = planChanges(memory({ "main.tf": current }), proposals).changes;
      if (changed) versions.push(decodeText(changed.content));
    }
    return versions;
  });
