import { lineStarts, locate, type Span } from "../source/span.js";

const DIRECTIVE = /(?:#|\/\/|\/\*)[ \t]*tfcustoms-ignore(?:[ \t]+([\w/-]+)[ \t]*(?::(.*))?)?/;
const LONGEST_LINE = 2000;

/** The directives on a span's first line, and in the comments just above it. */
function directivesAt(span: Span): RegExpExecArray[] {
  const { text } = span.file;
  const starts = lineStarts(span.file);
  const first = locate(span).line;
  const found: RegExpExecArray[] = [];
  for (let line = first; line > 0; line--) {
    const start = starts[line - 1] ?? 0;
    const source = text.slice(start, Math.min(starts[line] ?? text.length, start + LONGEST_LINE));
    if (line < first && !/^[ \t]*(?:#|\/[/*])/.test(source)) break;
    const directive = DIRECTIVE.exec(source);
    if (directive) found.push(directive);
  }
  return found;
}

/** The comment `# tfcustoms-ignore RULE: REASON` at one of some spans. One for another rule has no reason here. */
export function silencingComment(
  spans: readonly (Span | undefined)[],
  rule: string,
): { reason: string | undefined } | undefined {
  const directives = spans.flatMap((span) => (span ? directivesAt(span) : []));
  const reasons = directives.map(([, named, reason]) =>
    named === rule ? reason?.replace("*/", "").trim() : undefined,
  );
  return directives.length > 0 ? { reason: reasons.find(Boolean) } : undefined;
}
