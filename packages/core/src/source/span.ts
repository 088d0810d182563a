/** The decoded text of one file. `path` is relative to the checked directory and uses `/`. */
export interface SourceFile {
  readonly path: string;
  readonly text: string;
}

/** A file that may hold secrets. Its text is left out where it is logged or turned into JSON. */
export const sourceFile = (path: string, text: string): SourceFile =>
  Object.defineProperty({ path }, "text", { value: text }) as SourceFile;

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

/** The line that an offset lies in, from 1. */
function lineAt(starts: readonly number[], offset: number): number {
  let low = 0;
  for (let high = starts.length - 1; low < high;) {
    const middle = (low + high + 1) >> 1;
    if ((starts[middle] ?? 0) <= offset) low = middle;
    else high = middle - 1;
  }
  return low + 1;
}

/** Turns offsets into lines and columns. */
export function locate({ file, start, end }: Span): Location {
  const starts = lineStarts(file);
  const line = lineAt(starts, start);
  const endLine = lineAt(starts, end);
  return {
    file: file.path,
    line,
    column: start - (starts[line - 1] ?? 0) + 1,
    endLine,
    endColumn: end - (starts[endLine - 1] ?? 0) + 1,
  };
}

/** `main.tf:12`, for use in a message. */
export function formatPlace(span: Span): string {
  return `${span.file.path}:${locate(span).line}`;
}

/** The file and the line at which a span starts. */
export function fileAndLine(span: Span): Pick<Location, "file" | "line"> {
  const { file, line } = locate(span);
  return { file, line };
}

/** The source text of a span. It may hold a secret. */
export const sourceText = ({ file, start, end }: Span): string => file.text.slice(start, end);
