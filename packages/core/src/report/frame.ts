import { lineStarts, locate, type Span } from "../source/span.js";
import { Masker } from "../syntax/masker.js";
import type { FrameLine } from "./report.js";

const MOST_LINES = 3;
const MARGIN = 100;

/** Makes code frames. Any literal may be a secret, so each is masked unless it lies in a span that is public. */
export class Framer {
  private readonly masker = new Masker();

  frame(span: Span, isPublic: boolean): FrameLine[] {
    const { file } = span;
    const { line, endLine } = locate(span);
    const starts = lineStarts(file);
    const lines: FrameLine[] = [];
    for (let number = line; number <= Math.min(endLine, line + MOST_LINES - 1); number++) {
      const lineStart = starts[number - 1] ?? 0;
      const lineEnd = (starts[number] ?? file.text.length + 1) - 1;
      const from = Math.max(lineStart, span.start);
      const to = Math.max(from, Math.min(lineEnd, span.end, from + 2 * MARGIN));
      const left = Math.max(lineStart, from - MARGIN);
      const before = this.masker.masked(file, left, from);
      const within = isPublic ? file.text.slice(from, to) : this.masker.masked(file, from, to);
      const text = (before + within + this.masker.masked(file, to, Math.min(lineEnd, to + MARGIN))).trimEnd();
      const indent = number > line ? within.length - within.trimStart().length : 0;
      lines.push({
        line: number,
        text,
        from: before.length + indent,
        to: Math.min(text.length, before.length + within.length),
      });
    }
    return lines;
  }
}
