import { lineStarts, locate, type Span } from "../source/span.js";

const DIRECTIVE = /(?:#|\/\/)[ \t]*tfcustoms-ignore[ \t]+([\w/-]+)[ \t]*:[ \t]*(\S.*)/;

/** The reason of a comment `# tfcustoms-ignore RULE: REASON` on a span's first line, or in the comments just above it. */
export function silencedAt(span: Span, rule: string): string | undefined {
  const { text } = span.file;
  const starts = lineStarts(span.file);
  const first = locate(span).line;
  for (let line = first; line > 0; line--) {
    const start = starts[line - 1] ?? 0;
    const source = text.slice(start, Math.min(starts[line] ?? text.length, start + 2000));
    if (line < first && !/^[ \t]*(?:#|\/\/)/.test(source)) break;
    const [, named, reason] = DIRECTIVE.exec(source) ?? [];
    if (named === rule) return reason?.trim();
  }
  return undefined;
}
