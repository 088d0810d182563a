import { remember } from "../source/once.js";
import { lineStarts, locate, type SourceFile, type Span } from "../source/span.js";
import { literalSpans } from "../syntax/literals.js";
import type { FrameLine } from "./report.js";

const MOST_LINES = 3;
const MARGIN = 100;
/** The labels of a block are part of an address. */
const HEADER = /^(?:resource|data|module|provider|variable|output)(?: +"[\w-]+")+/;
const WORD = /[\p{L}\p{N}_][\p{L}\p{N}_./+-]*/uy;

/**
 * The words that are surely code: an argument's name, a block's type, a function, a reference, a keyword, a short loop
 * variable. Any other may be a secret whose quotes were forgotten.
 */
const CODE = new RegExp(
  [
    String.raw`(?<![^\s{,])[A-Za-z_][\w-]*(?=[ \t]*=[ \t]*[^\s=]|[ \t]+=)`,
    String.raw`(?<=^[ \t]{0,40})[a-z_]+(?=[ \t]+[{"])`,
    String.raw`[a-z][a-z\d_:]*(?=\()`,
    String.raw`(?:var|local|module|data|each|count|path|terraform|self)(?:\.[\w*-]+)+`,
    // A token such as hvs.CAES… reads as a reference too. Names are short, and in lower case.
    String.raw`(?:[a-z][a-z\d]*_[a-z\d_]+(?:\.[a-z\d_*-]+)+|[a-z]{1,3}(?:\.[a-z_*]{1,20})+)(?![\w.-])`,
    String.raw`(?<=\])(?:\.[\w*-]+)+`,
    String.raw`(?:true|false|null|string|number|bool|[a-z]{1,3})(?![\w.-])`,
  ].join("|"),
  "y",
);

/** Masks the bare words between two offsets, judging each by the line around it. */
function maskWords(text: string, start: number, end: number): string {
  const before = text.slice(Math.max(0, start - MARGIN), start);
  const lineStart = start - before.length + before.lastIndexOf("\n") + 1;
  const line = text.slice(lineStart, end + MARGIN);
  let masked = "";
  for (let at = start - lineStart; at < end - lineStart;) {
    CODE.lastIndex = WORD.lastIndex = at;
    const code = CODE.exec(line)?.[0];
    const word = code ?? WORD.exec(line)?.[0];
    masked += word === undefined ? line.charAt(at) : code === undefined ? "…" : code.slice(0, end - lineStart - at);
    at += word?.length ?? 1;
  }
  return masked;
}

/** Makes code frames. Any literal may be a secret, so each is masked unless it lies in a span that is public. */
export class Framer {
  private readonly literals = new Map<SourceFile, readonly (readonly [number, number])[]>();

  frame(span: Span, isPublic: boolean): FrameLine[] {
    const { file } = span;
    const { line, endLine } = locate(span);
    const starts = lineStarts(file);
    const lines: FrameLine[] = [];
    for (let number = line; number <= Math.min(endLine, line + MOST_LINES - 1); number++) {
      const [lineStart, lineEnd] = [starts[number - 1] ?? 0, (starts[number] ?? file.text.length + 1) - 1];
      const from = Math.max(lineStart, span.start);
      const to = Math.max(from, Math.min(lineEnd, span.end, from + 2 * MARGIN));
      const left = Math.max(lineStart, from - MARGIN);
      const header = left === lineStart ? (HEADER.exec(file.text.slice(left, from))?.[0] ?? "") : "";
      const before = header + this.masked(file, left + header.length, from);
      const within = isPublic ? file.text.slice(from, to) : this.masked(file, from, to);
      const text = (before + within + this.masked(file, to, Math.min(lineEnd, to + MARGIN))).trimEnd();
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

  private masked(file: SourceFile, start: number, end: number): string {
    const literals = remember(this.literals, file, () => literalSpans(file.text, file.path.endsWith(".json")));
    let [low, high] = [0, literals.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((literals[middle]?.[1] ?? 0) <= start) low = middle + 1;
      else high = middle;
    }
    let [text, at] = ["", start];
    for (let literal = literals[low]; literal && literal[0] < end; literal = literals[++low]) {
      if (literal[1] <= at || literal[0] === literal[1]) continue;
      text += `${maskWords(file.text, at, literal[0])}…`;
      at = Math.min(end, literal[1]);
    }
    return (text + maskWords(file.text, at, end)).replace(/…+/g, "…");
  }
}
