import { sourceFile, type SourceFile } from "../source/span.js";
import { layoutOf, type Line } from "../syntax/layout.js";
import { spaceBefore } from "../syntax/ranges.js";
import { applyEdits, byPosition, type Edits, type TextEdit } from "./text-edit.js";

/** The white space before an equals sign or a comment, and the text that `terraform fmt` wants there. */
interface Padding {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** The segmenter takes quadratic time, and no line longer than this is read by its alignment. */
const LONGEST_SEGMENTED = 2000;
let segmenter: Intl.Segmenter | undefined;

/** Columns are characters as people count them. */
function columnsOf(text: string): number {
  if (/^[ -~]*$/.test(text) || text.length > LONGEST_SEGMENTED) return text.length;
  segmenter ??= new Intl.Segmenter("en");
  return [...segmenter.segment(text)].length;
}

/** The runs of neighbouring lines that have an equals sign, or that have a comment. */
function runsOf(lines: readonly Line[], mark: "equals" | "comment"): { lineStart: number; offset: number }[][] {
  const runs = [];
  let run = [];
  for (const line of lines) {
    const offset = line[mark];
    if (offset === undefined || (mark === "equals" && !line.isClosed)) {
      if (offset !== undefined) runs.push([{ lineStart: line.start, offset }]);
      run = [];
      continue;
    }
    if (run.length === 0) runs.push(run);
    run.push({ lineStart: line.start, offset });
  }
  return runs;
}

/** The paddings of a file, in the groups that are aligned with each other. */
function paddingGroups(file: SourceFile, mark: "equals" | "comment"): Padding[][] {
  return runsOf(layoutOf(file).lines, mark).map((run) => {
    const cells = run.map(({ lineStart, offset }) => {
      const start = spaceBefore(file.text, offset);
      return { start, end: offset, columns: columnsOf(file.text.slice(lineStart, start)) };
    });
    const widest = cells.reduce((most, { columns }) => Math.max(most, columns), 0);
    return cells.map(({ start, end, columns }) => ({ start, end, text: " ".repeat(widest - columns + 1) }));
  });
}

const isRight = ({ text }: SourceFile, padding: Padding): boolean =>
  text.slice(padding.start, padding.end) === padding.text;

/** New text with its equals signs aligned. */
export function aligned(text: string): string {
  return applyEdits(text, paddingGroups(sourceFile("", text), "equals").flat());
}

/** Tells where offsets of the edited text come from. It must be asked in ascending order. */
class Origins {
  private index = 0;
  private shift = 0;

  constructor(private readonly edits: Edits) {}

  /** The offset in the old text, or the edit and the offset in its text. */
  of(offset: number): { readonly edit?: TextEdit; readonly offset: number } {
    for (let edit = this.edits[this.index]; edit; edit = this.edits[++this.index]) {
      const within = offset - this.shift - edit.start;
      if (within < 0) break;
      if (within < edit.text.length) return { edit, offset: within };
      this.shift += edit.text.length - (edit.end - edit.start);
    }
    return { offset: offset - this.shift };
  }
}

function realignMark(file: SourceFile, edits: Edits, mark: "equals" | "comment"): TextEdit[] {
  const untidy = paddingGroups(file, mark).filter((group) => !group.every((padding) => isRight(file, padding)));
  const leftAlone = new Set(untidy.flat().map(({ end }) => end));
  const edited = sourceFile(file.path, applyEdits(file.text, edits));
  const origins = new Origins(edits);
  const inOldText: TextEdit[] = [];
  const inEdits = new Map<TextEdit, Padding[]>();
  for (const group of paddingGroups(edited, mark)) {
    const placed = group.map((padding) => ({ padding, from: origins.of(padding.start), to: origins.of(padding.end) }));
    if (placed.some(({ to }) => !to.edit && leftAlone.has(to.offset))) continue;
    for (const { padding, from, to } of placed) {
      const isInOnePiece = from.edit === to.edit && to.offset - from.offset === padding.end - padding.start;
      if (!isInOnePiece || isRight(edited, padding)) continue;
      const moved = { start: from.offset, end: to.offset, text: padding.text };
      if (!to.edit) inOldText.push({ file, ...moved });
      else if (inEdits.has(to.edit)) inEdits.get(to.edit)?.push(moved);
      else inEdits.set(to.edit, [moved]);
    }
  }
  const padded = edits.map((edit) => {
    const paddings = inEdits.get(edit);
    return paddings ? { ...edit, text: applyEdits(edit.text, paddings) } : edit;
  });
  return [...padded, ...inOldText].sort(byPosition);
}

/**
 * The edits of a file, with those that align their neighbours again as `terraform fmt` would. Lines that were not
 * aligned before are left as they are.
 */
export function withAlignment(file: SourceFile, edits: Edits): TextEdit[] {
  // Where a comment starts depends on the padding of the equals sign before it.
  return realignMark(file, realignMark(file, edits, "equals"), "comment");
}
