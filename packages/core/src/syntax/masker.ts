import { remember } from "../source/once.js";
import type { SourceFile } from "../source/span.js";
import { literalSpans } from "./literals.js";

/** How much of a line around a word is looked at. */
const MARGIN = 100;
/** The labels of a block are part of an address. */
const HEADER = /^(?:resource|data|module|provider|variable|output)(?: +"[\w-]+")+/;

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
  // It is made here, since Unicode classes take a millisecond to build, and a clear run masks nothing.
  const anyWord = /[\p{L}\p{N}_][\p{L}\p{N}_./+-]*/uy;
  let masked = "";
  for (let at = start - lineStart; at < end - lineStart;) {
    CODE.lastIndex = at;
    anyWord.lastIndex = at;
    const code = CODE.exec(line)?.[0];
    const word = code ?? anyWord.exec(line)?.[0];
    if (code !== undefined) masked += code.slice(0, end - lineStart - at);
    else masked += word === undefined ? line.charAt(at) : "…";
    at += word?.length ?? 1;
  }
  return masked;
}

/** Makes source text fit to print. Any literal may be a secret, so each is masked. */
export class Masker {
  private readonly literals = new Map<SourceFile, readonly (readonly [number, number])[]>();

  /** The text between two offsets of one line, with "…" for each literal, comment and stray word. */
  masked(file: SourceFile, start: number, end: number): string {
    const isLineStart = start === 0 || file.text[start - 1] === "\n";
    const header = isLineStart ? (HEADER.exec(file.text.slice(start, end))?.[0] ?? "") : "";
    return header + this.maskedCode(file, start + header.length, end);
  }

  private maskedCode(file: SourceFile, start: number, end: number): string {
    const literals = remember(this.literals, file, () => literalSpans(file.text, file.path.endsWith(".json")));
    let low = 0;
    let high = literals.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((literals[middle]?.[1] ?? 0) <= start) low = middle + 1;
      else high = middle;
    }
    let text = "";
    let at = start;
    for (let literal = literals[low]; literal && literal[0] < end; literal = literals[++low]) {
      if (literal[1] <= at || literal[0] === literal[1]) continue;
      text += `${maskWords(file.text, at, literal[0])}…`;
      at = Math.min(end, literal[1]);
    }
    return (text + maskWords(file.text, at, end)).replace(/…+/g, "…");
  }
}
