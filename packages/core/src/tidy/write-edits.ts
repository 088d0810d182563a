import { nested } from "../config/body.js";
import { addBlocks, addItems, remove, setArgument, type FileBody } from "../edit/edit-body.js";
import { replaceValue } from "../edit/edit-expression.js";
import { applyEdits, type Edits, type TextEdit } from "../edit/text-edit.js";
import { code, writeInline, type HclValue, type NewBlock } from "../edit/write-hcl.js";
import { sourceText } from "../source/span.js";
import { commentAfter, commentsWithin, spaceBefore } from "../syntax/ranges.js";
import type { Attribute, Block } from "../syntax/tree.js";
import { isBlock, type DraftArgument, type DraftBody } from "./draft.js";
import type { GeneratedResource } from "./generated-resource.js";
import { stringsIn } from "./strings.js";

/** Turns the decisions about one resource into edits. */
class EditWriter {
  readonly edits: TextEdit[] = [];

  constructor(private readonly generated: GeneratedResource) {}

  add(edits: Edits): void {
    for (const edit of edits) this.edits.push(edit);
  }

  /** Edits a block, and adds some at its end. */
  editBlock(body: DraftBody, block: Block, last: readonly NewBlock[] = []): void {
    const gone = new Set<Attribute | Block>();
    for (const argument of body.arguments) {
      if (argument.drop && argument.attribute) gone.add(argument.attribute);
      else this.editArgument(argument);
    }
    const added: NewBlock[] = [];
    for (const inner of body.blocks) {
      const { source } = inner;
      if (source && (inner.drop || !isBlock(inner))) gone.add(source);
      if (inner.drop) continue;
      if (source && "labels" in source) this.editBlock(inner, source);
      else added.push(this.asBlock(inner));
    }
    added.push(...last);
    const inside = { file: block.file, start: block.open + 1, end: block.close };
    const gains = added.length + (body.parent ? 0 : this.generated.added.size);
    const isEmptied = gains === 0 && gone.size === block.attributes.length + block.blocks.length;
    const marks = body.arguments.filter(({ isHidden }) => isHidden).length;
    if (isEmptied && gone.size > 0 && commentsWithin(inside).length === marks) this.add([{ ...inside, text: "" }]);
    else this.add([...remove([...gone]), ...addBlocks(block, added)]);
  }

  private editArgument(argument: DraftArgument): void {
    const { expression, replacement, attribute, isHidden } = argument;
    if (replacement !== undefined) this.add(replaceValue(expression, replacement));
    else for (const each of this.rewrittenIn(argument)) this.add(replaceValue(each.expression, each.value));
    const comment = isHidden && attribute ? commentAfter(attribute) : undefined;
    if (comment)
      this.add([
        { file: comment.file, start: spaceBefore(comment.file.text, comment.start), end: comment.end, text: "" },
      ]);
  }

  private rewrittenIn(argument: DraftArgument) {
    const { rewritten } = this.generated;
    return (rewritten.size === 0 ? [] : stringsIn(argument)).flatMap(({ expression }) => {
      const value = rewritten.get(expression);
      return value === undefined ? [] : { expression, value };
    });
  }

  /** An object of a list as a block, in which its empty members need not be written. */
  private asBlock(body: DraftBody): NewBlock {
    const kept = body.arguments.filter(({ drop }) => !drop);
    return {
      type: body.name,
      arguments: Object.fromEntries(kept.map((argument) => [argument.name, this.movedValue(argument)])),
      blocks: body.blocks.filter(({ drop }) => !drop).map((inner) => this.asBlock(inner)),
    };
  }

  /** The member of an object, as it is written, on the indentation of a block's argument. */
  private movedValue(argument: DraftArgument): HclValue {
    if (argument.replacement !== undefined) return argument.replacement;
    const { start } = argument.expression;
    const inner = this.rewrittenIn(argument).map(({ expression, value }) => ({
      start: expression.start - start,
      end: expression.end - start,
      text: writeInline(value),
    }));
    return code(applyEdits(sourceText(argument.expression), inner).replaceAll("\r\n", "\n"));
  }
}

/** All the edits of one resource, with the variables that it needs at the end of its file. */
export function editsOf(generated: GeneratedResource, file: FileBody): Edits {
  const { body, block, added, variables } = generated;
  const writer = new EditWriter(generated);
  const ignored = [...generated.ignored].map(code);
  const hasLifecycle = nested(block, "lifecycle") !== undefined;
  const lifecycle = { type: "lifecycle", arguments: { ignore_changes: ignored } };
  writer.editBlock(body, block, ignored.length > 0 && !hasLifecycle ? [lifecycle] : []);
  if (ignored.length > 0 && hasLifecycle) writer.add(addItems(block, "lifecycle.ignore_changes", ignored));
  for (const [name, value] of added) writer.add(setArgument(block, name, value));
  const declarations = variables.map((name) => ({ type: "variable", labels: [name], arguments: { sensitive: true } }));
  writer.add(addBlocks(file, declarations));
  return writer.edits;
}
