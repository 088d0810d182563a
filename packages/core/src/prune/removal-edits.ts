import type { ModuleFile } from "../config/module.js";
import { remove } from "../edit/edit-body.js";
import type { Edits } from "../edit/text-edit.js";
import { GENERATED_HEADER } from "../generate/generated-file.js";
import { sourceText } from "../source/span.js";
import { commentsAbove } from "../syntax/ranges.js";
import type { Attribute, Block } from "../syntax/tree.js";
import { placeKey } from "./judge-block.js";

/** A comment that silences a rule would otherwise pass to the next block. Other comments are the user's, and stay. */
function withIgnoreComments<T extends Attribute | Block>(item: T): T {
  let { start } = item;
  for (const comment of commentsAbove(item).reverse()) {
    if (!/^(?:#|\/\/|\/\*)\s*tfcustoms-ignore\b/.test(sourceText(comment))) break;
    start = comment.start;
  }
  return { ...item, start };
}

function editsIn({ file, body }: ModuleFile, leaving: ReadonlySet<string>): Edits {
  const leaves = (item: Attribute | Block): boolean => leaving.has(placeKey(item));
  const isEmptied = ({ type, attributes }: Block): boolean =>
    type === "locals" && attributes.length > 0 && attributes.every(leaves);
  const blocks = body.blocks.filter((block) => leaves(block) || isEmptied(block)).map(withIgnoreComments);
  const locals = body.blocks.flatMap((block) => (isEmptied(block) ? [] : block.attributes.filter(leaves)));

  const [first, ...others] = blocks;
  const takesHeader =
    blocks.length === body.blocks.length && file.text.slice(0, first?.start).trim() === GENERATED_HEADER;
  if (first && takesHeader) return remove([{ ...first, start: 0 }, ...others]);
  return remove([...blocks, ...locals]);
}

/** Removes blocks and locals, with a `locals` block that they empty, and `generate`'s header where no block is left. */
export function removalEdits(files: readonly ModuleFile[], items: readonly (Attribute | Block)[]): Edits {
  const leaving = new Set(items.map(placeKey));
  return files.flatMap((file) => editsIn(file, leaving));
}
