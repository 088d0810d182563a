import { lineStarts, locate, sourceFile, type SourceFile } from "../source/span.js";
import { Masker } from "../syntax/masker.js";
import { applyEdits, type Edits } from "./text-edit.js";

/** One line of a diff. Every literal in it is masked, but for what its edit shows. */
export interface DiffLine {
  readonly kind: "context" | "removed" | "added";
  readonly text: string;
}

/** Changed lines that lie close together, with the lines around them. */
export interface Hunk {
  /** The number of its first line in the old file. */
  readonly line: number;
  readonly lines: readonly DiffLine[];
}

const CONTEXT = 2;

interface Range {
  readonly start: number;
  readonly end: number;
}

/** The old or the new text of a file. Lines count from 0, and must be asked for in ascending order. */
class Side {
  readonly starts: readonly number[];
  private nextShown = 0;

  constructor(
    readonly file: SourceFile,
    private readonly shown: readonly Range[],
    private readonly masker: Masker,
  ) {
    this.starts = lineStarts(file);
  }

  /** The number of lines, where the end of the last one starts no other. */
  get length(): number {
    return this.starts.length - (this.starts.at(-1) === this.file.text.length ? 1 : 0);
  }

  lineAt(offset: number): number {
    return locate({ file: this.file, start: offset, end: offset }).line - 1;
  }

  raw(line: number): string {
    return this.file.text.slice(this.starts[line], this.starts[line + 1]);
  }

  masked(line: number): string {
    const { file, shown, masker } = this;
    let at = this.starts[line] ?? 0;
    const end = at + this.raw(line).trimEnd().length;
    let text = "";
    while ((shown[this.nextShown]?.end ?? Infinity) <= at) this.nextShown++;
    for (let index = this.nextShown, range = shown[index]; range && range.start < end; range = shown[++index]) {
      const from = Math.max(at, range.start);
      text += masker.masked(file, at, from) + file.text.slice(from, Math.min(end, range.end));
      at = Math.min(end, range.end);
    }
    return text + masker.masked(file, at, end);
  }
}

/** Lines of the old text, and those that take their place. The ends are exclusive. */
interface Changed {
  from: number;
  to: number;
  newFrom: number;
  newTo: number;
}

function changedLines(before: Side, after: Side, edits: Edits, results: readonly Range[]): Changed[] {
  const changes: Changed[] = [];
  edits.forEach((edit, index) => {
    const result = results[index] ?? edit;
    const from = before.lineAt(edit.start);
    const to = Math.min(before.length, before.lineAt(edit.end) + 1);
    const newTo = Math.min(after.length, after.lineAt(result.end) + 1);
    const last = changes.at(-1);
    if (last && from <= last.to) Object.assign(last, { to, newTo });
    else changes.push({ from, to, newFrom: after.lineAt(result.start), newTo });
  });
  for (const change of changes) {
    const hasBoth = (): boolean => change.from < change.to && change.newFrom < change.newTo;
    while (hasBoth() && before.raw(change.to - 1) === after.raw(change.newTo - 1)) {
      change.to--;
      change.newTo--;
    }
    while (hasBoth() && before.raw(change.from) === after.raw(change.newFrom)) {
      change.from++;
      change.newFrom++;
    }
  }
  return changes.filter(({ from, to, newFrom, newTo }) => from < to || newFrom < newTo);
}

/** What some edits, which are in order, do to a file. */
export function diffOf(file: SourceFile, edits: Edits): Hunk[] {
  let shift = 0;
  const results = edits.map(({ start, end, text, shows }) => {
    const result = { start: start + shift, end: start + shift + text.length, shows };
    shift += text.length - (end - start);
    return result;
  });
  const masker = new Masker();
  const shownBefore = edits.filter(({ shows }) => shows === "both");
  const shownAfter = results.filter(({ shows }) => shows !== undefined);
  const before = new Side(file, shownBefore, masker);
  const after = new Side(sourceFile(file.path, applyEdits(file.text, edits)), shownAfter, masker);

  const hunks: { line: number; lines: DiffLine[] }[] = [];
  let printed = -Infinity;
  const print = (kind: DiffLine["kind"], side: Side, from: number, to: number): void => {
    for (let line = from; line < to; line++) hunks.at(-1)?.lines.push({ kind, text: side.masked(line) });
  };
  const changes = changedLines(before, after, edits, results);
  changes.forEach(({ from, to, newFrom, newTo }, index) => {
    const first = Math.max(0, from - CONTEXT, printed);
    if (first > printed) hunks.push({ line: first + 1, lines: [] });
    print("context", before, first, from);
    print("removed", before, from, to);
    print("added", after, newFrom, newTo);
    printed = Math.min(to + CONTEXT, changes[index + 1]?.from ?? before.length);
    print("context", before, to, printed);
  });
  return hunks;
}
