import { parseFile, type ParsedFile } from "../config/parse-file.js";
import type { Span } from "../source/span.js";
import type { Attribute, Block, Expression } from "../syntax/tree.js";
import { derive } from "../value/unknown.js";
import { withMarks, type Value } from "../value/value.js";
import { PLACEHOLDER, type Contents, type Stretch } from "./render-contents.js";
import { unseen } from "./values.js";

/** The last stretch that starts at an offset or before it, by binary search. */
function stretchAt(stretches: readonly Stretch[], offset: number): Stretch | undefined {
  let low = 0;
  let high = stretches.length - 1;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if ((stretches[middle]?.offset ?? 0) <= offset) low = middle;
    else high = middle - 1;
  }
  return stretches[low];
}

/**
 * Where a span of generated text comes from. A code frame may show a span unmasked, so one that is not written out
 * gets only a place, and none of the expression that makes it.
 */
function originOf({ stretches }: Contents, { start, end }: Span, block: Span): Span {
  const first = stretchAt(stretches, start);
  const last = stretchAt(stretches, Math.max(start, end - 1));
  if (!first || !last) return block;
  const { file } = first.origin;
  const shifted = ({ offset, origin }: Stretch, at: number): number =>
    Math.max(origin.start, Math.min(origin.start + at - offset, origin.end));
  if (!first.isVerbatim) return { file, start: first.origin.start, end: first.origin.start };
  const from = shifted(first, start);
  const isWrittenOut = last.isVerbatim && last.origin.file === file;
  return { file, start: from, end: isWrittenOut ? Math.max(from, shifted(last, end)) : from };
}

/** Moves a parsed file into its `generate` block, and puts the values in place of their placeholders. */
class Restorer {
  /** The first value that stands where no expression can, as in a label. */
  misplaced: Value | undefined;

  constructor(
    private readonly contents: Contents,
    private readonly block: Span,
  ) {}

  /** Undefined where a value is misplaced in it. */
  topLevel<T extends Block | Attribute>(node: T): T | undefined {
    const earlier = this.misplaced;
    this.misplaced = undefined;
    const restored = this.restore(node) as T;
    const isWhole = (this.misplaced as Value | undefined) === undefined;
    this.misplaced ??= earlier;
    return isWhole ? restored : undefined;
  }

  private valueIn(text: string): Value | undefined {
    const { withheld } = this.contents;
    return withheld.length > 0 ? withheld[Number(PLACEHOLDER.exec(text)?.[1])] : undefined;
  }

  private restore(node: unknown): unknown {
    if (typeof node === "string") this.misplaced ??= this.valueIn(node);
    if (typeof node !== "object" || node === null) return node;
    if (Array.isArray(node)) return node.map((each) => this.restore(each));
    const place = "file" in node ? originOf(this.contents, node as Span, this.block) : undefined;
    const filled = place && "kind" in node ? this.withValues(node as Expression, place) : undefined;
    if (filled) return filled;
    const copy: Record<string, unknown> = {};
    for (const [name, field] of Object.entries(node)) copy[name] = name === "file" ? field : this.restore(field);
    return Object.assign(copy, place);
  }

  private withValues(node: Expression, place: Span): Expression | undefined {
    if (node.kind === "reference") {
      // Outside a string the value is read as an expression, whose result we cannot tell.
      const value = this.valueIn(node.root);
      const unknown = value?.kind === "unknown" ? derive(value) : unseen("a secret is written into a generated file");
      return value && { kind: "given", value: withMarks(unknown, value.marks), ...place };
    }
    if (node.kind !== "literal" || typeof node.value !== "string" || !this.valueIn(node.value)) return undefined;
    const parts = node.value.split(PLACEHOLDER).map((text, index): Expression => {
      const value = index % 2 === 1 ? this.contents.withheld[Number(text)] : undefined;
      return value ? { kind: "given", value, ...place } : { kind: "literal", value: text, ...place };
    });
    return { kind: "template", parts, ...place };
  }
}

/** A generated file, as far as it can be read. */
export interface ParsedContents {
  readonly parsed: ParsedFile;
  /** The value that keeps some of it from being read. */
  readonly obscuredBy: Value | undefined;
}

/** Parses a generated file. Every place in it is one in the file that the user edits. */
export function parseContents(
  path: string,
  contents: Contents,
  role: "config" | "values",
  block: Span,
): ParsedContents {
  const { file, body, diagnostics } = parseFile(path, contents.text, role);
  const [withheld] = contents.withheld;
  // An unknown value may be whole blocks or arguments, so a syntax error proves nothing.
  if (withheld && diagnostics.length > 0) {
    return { parsed: { file, body: { attributes: [], blocks: [] }, diagnostics: [] }, obscuredBy: withheld };
  }
  const restorer = new Restorer(contents, block);
  const parsed = {
    file,
    body: {
      attributes: body.attributes.flatMap((each) => restorer.topLevel(each) ?? []),
      blocks: body.blocks.flatMap((each) => restorer.topLevel(each) ?? []),
    },
    diagnostics: diagnostics.map((each) => ({ ...each, at: originOf(contents, each.at, block) })),
  };
  return { parsed, obscuredBy: restorer.misplaced };
}
