import type { SourceFile } from "../source/span.js";
import * as char from "./characters.js";
import { readHeredoc, readQuoted } from "./read-template.js";
import { diagnosticOf, Scanner } from "./scanner.js";
import type { Comment } from "./tree.js";

/** One line as `terraform fmt` sees it. A heredoc belongs to the line that opens it. */
export interface Line {
  readonly start: number;
  /** The offset of its first equals sign. */
  readonly equals: number | undefined;
  /** Whether the value after that sign ends in this line. Only then is it aligned with its neighbours. */
  readonly isClosed: boolean;
  /** The offset of a comment after code, which is aligned too. */
  readonly comment: number | undefined;
}

/** What the parser passes over. */
export interface Layout {
  readonly lines: readonly Line[];
  readonly comments: readonly Comment[];
}

const INTERESTING = /["#/<>!=()[\]{}\n]/g;
const REST_OF_LINE = /[^\n]*?(?=\r?\n|$)/y;

class LayoutReader {
  readonly lines: Line[] = [];
  readonly comments: Comment[] = [];
  private readonly scanner: Scanner;
  private lineStart = 0;
  private equals: number | undefined;
  private comment: number | undefined;
  /** The brackets opened since the equals sign. */
  private opened = 0;

  constructor(private readonly file: SourceFile) {
    this.scanner = new Scanner(file);
  }

  read(): void {
    const { text } = this.file;
    for (let at = 0; at < text.length;) {
      INTERESTING.lastIndex = at;
      if (!INTERESTING.test(text)) break;
      at = this.readSymbol(INTERESTING.lastIndex - 1);
    }
    this.endLine(text.length);
  }

  /** Gives the offset after the symbol. */
  private readSymbol(at: number): number {
    const { text } = this.file;
    const symbol = text.charAt(at);
    const pair = text.slice(at, at + 2);
    if (symbol === '"' || pair === "<<") return this.readString(at);
    if (symbol === "#" || pair === "//" || pair === "/*") return this.readComment(at);
    if (["==", "!=", "<=", ">=", "=>"].includes(pair)) return at + 2;
    if (symbol === "\n") this.endLine(at + 1);
    else if (symbol === "=") this.equals ??= at;
    else if (this.equals !== undefined && "([{".includes(symbol)) this.opened++;
    else if (this.equals !== undefined && ")]}".includes(symbol)) this.opened--;
    return at + 1;
  }

  private readString(at: number): number {
    const { scanner, file } = this;
    scanner.at = at;
    if (file.text.charCodeAt(at) === char.LESS) return readHeredoc(scanner).end;
    readQuoted(scanner);
    // Only an interpolation can break the line of a quoted string, and it counts as an open bracket.
    if (file.text.slice(at, scanner.at).includes("\n")) this.opened++;
    return scanner.at;
  }

  private readComment(start: number): number {
    const { file } = this;
    if (file.text.startsWith("/*", start)) {
      const close = file.text.indexOf("*/", start + 2);
      const end = close < 0 ? file.text.length : close + 2;
      this.comments.push({ kind: "inline", file, start, end });
      return end;
    }
    const end = char.endOf(REST_OF_LINE, file.text, start);
    this.comments.push({ kind: "line", file, start, end });
    if (file.text.slice(this.lineStart, start).trim() !== "") this.comment = start;
    return end;
  }

  private endLine(next: number): void {
    this.lines.push({ start: this.lineStart, equals: this.equals, isClosed: this.opened === 0, comment: this.comment });
    this.lineStart = next;
    this.equals = undefined;
    this.comment = undefined;
    this.opened = 0;
  }
}

const layouts = new WeakMap<SourceFile, Layout>();

/** The lines and comments of a file in the native syntax, up to any broken string. A check never pays for them. */
export function layoutOf(file: SourceFile): Layout {
  const known = layouts.get(file);
  if (known) return known;
  const reader = new LayoutReader(file);
  try {
    reader.read();
  } catch (error) {
    diagnosticOf(error);
  }
  const layout = { lines: reader.lines, comments: reader.comments };
  layouts.set(file, layout);
  return layout;
}
