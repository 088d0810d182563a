/** The decoded text of one file. `path` is relative to the checked directory and uses `/`. */
export interface SourceFile {
  readonly path: string;
  readonly text: string;
}

/** A stretch of a file, as offsets into its text. */
export interface Span {
  readonly file: SourceFile;
  readonly start: number;
  readonly end: number;
}

/** A span as people count it, from 1. */
export interface Location {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
}

const lineStartsByFile = new WeakMap<SourceFile, number[]>();

/** The offset at which each line of a file starts. */
export function lineStarts(file: SourceFile): readonly number[] {
  let starts = lineStartsByFile.get(file);
  if (!starts) {
    starts = [0];
    for (let at = file.text.indexOf("\n"); at >= 0; at = file.text.indexOf("\n", at + 1)) starts.push(at + 1);
    lineStartsByFile.set(file, starts);
  }
  return starts;
}

function position(file: SourceFile, offset: number): [line: number, column: number] {
  const starts = lineStarts(file);
  let [low, high] = [0, starts.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if ((starts[middle] ?? 0) <= offset) low = middle;
    else high = middle - 1;
  }
  return [low + 1, offset - (starts[low] ?? 0) + 1];
}

/** Turns offsets into lines and columns. */
export function locate({ file, start, end }: Span): Location {
  const [line, column] = position(file, start);
  const [endLine, endColumn] = position(file, end);
  return { file: file.path, line, column, endLine, endColumn };
}

/** `main.tf:12`, for use in a message. */
export function formatPlace(span: Span): string {
  return `${span.file.path}:${position(span.file, span.start)[0]}`;
}
