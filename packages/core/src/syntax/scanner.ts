import type { Diagnostic } from "../source/diagnostic.js";
import { InputError } from "../source/input-error.js";
import { LIMITS } from "../source/limits.js";
import type { SourceFile, Span } from "../source/span.js";
import { END, HASH, identifierEnd, NEWLINE, RETURN, SLASH, SPACE, STAR, TAB } from "./characters.js";

/** Unwinds a parser to where it can recover. It never leaves this folder. */
export class SyntaxFault extends Error {
  constructor(readonly diagnostic: Diagnostic) {
    super(diagnostic.message);
  }
}

/** The diagnostic of a caught `SyntaxFault`. Anything else is thrown on. */
export function diagnosticOf(error: unknown): Diagnostic {
  if (error instanceof SyntaxFault) return error.diagnostic;
  throw error;
}

/** A position in a text, with the steps that every part of the grammar shares. */
export class Scanner {
  at = 0;
  depth = 0;
  /** Whether a line end is a token, as in a body or an object, or white space, as in brackets. */
  linesMatter = true;

  /** `text` differs from the file's where it is the content of a string; `origin` is then that string. */
  constructor(
    readonly file: SourceFile,
    readonly text = file.text,
    readonly origin?: Span,
  ) {}

  /** Skips white space and comments, and gives the code of the next character. */
  peek(): number {
    const text = this.text;
    for (let at = this.at; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code === SPACE || code === TAB) continue;
      if (code === NEWLINE && !this.linesMatter) continue;
      if (code === RETURN && text.charCodeAt(at + 1) === NEWLINE) continue;
      if (code === HASH || (code === SLASH && text.charCodeAt(at + 1) === SLASH)) {
        const lineEnd = text.indexOf("\n", at);
        at = (lineEnd < 0 ? text.length : lineEnd) - 1;
      } else if (code === SLASH && text.charCodeAt(at + 1) === STAR) {
        const close = text.indexOf("*/", at + 2);
        if (close < 0) this.fail("This comment is never closed.", at, at + 2);
        at = close + 1;
      } else {
        this.at = at;
        return code;
      }
    }
    this.at = text.length;
    return END;
  }

  /** Like `peek`, but passes line ends too. */
  peekPastLines(): number {
    const before = this.linesMatter;
    this.linesMatter = false;
    const code = this.peek();
    this.linesMatter = before;
    return code;
  }

  /** Consumes the next character if it is this one. */
  take(code: number): boolean {
    if (this.peek() !== code) return false;
    this.at++;
    return true;
  }

  /** Consumes these characters if they come next. */
  takeText(symbol: string): boolean {
    this.peek();
    if (!this.text.startsWith(symbol, this.at)) return false;
    this.at += symbol.length;
    return true;
  }

  /** Consumes the next identifier if it is this one. */
  takeKeyword(keyword: string): boolean {
    if (this.peek() !== keyword.charCodeAt(0)) return false;
    return identifierEnd(this.text, this.at) === this.at + keyword.length && this.takeText(keyword);
  }

  expect(code: number, expected: string): void {
    if (!this.take(code)) this.unexpected(expected);
  }

  /** Consumes the identifier that starts exactly here. */
  name(expected: string): string {
    const start = this.at;
    this.at = identifierEnd(this.text, start);
    if (this.at === start) this.unexpected(expected);
    return this.text.slice(start, this.at);
  }

  /** Goes one level deeper, and returns what `leave` needs. */
  enter(linesMatter: boolean): boolean {
    if (++this.depth > LIMITS.nesting) {
      const at = this.origin ?? { file: this.file, start: this.at, end: this.at };
      throw new InputError(`brackets, blocks and templates are nested more than ${LIMITS.nesting} deep`, at);
    }
    const before = this.linesMatter;
    this.linesMatter = linesMatter;
    return before;
  }

  leave(linesMatter: boolean): void {
    this.depth--;
    this.linesMatter = linesMatter;
  }

  unexpected(expected: string): never {
    const found = describe(this.text.charAt(this.at));
    this.fail(found ? `Expected ${expected}, but found ${found}.` : `Expected ${expected}.`);
  }

  fail(message: string, start = this.at, end = start + 1): never {
    throw new SyntaxFault({ message, at: { file: this.file, start, end: Math.min(end, this.text.length) } });
  }
}

/** Names the characters that are hard to see, or that people bring from other languages. */
function describe(character: string): string | undefined {
  if (character === "") return "the end of the text";
  if (character === "\n") return "the end of the line";
  if (character === "\r") return "a carriage return without a line feed";
  if (character === "'") return "a single quote (strings take double quotes)";
  if (character === ";") return "a semicolon";
  if (character === "\u00a0") return "a no-break space";
  if (character === "\ufeff") return "a byte order mark";
  return character === "“" || character === "”" ? "a curly quote" : undefined;
}
