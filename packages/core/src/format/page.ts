import { unicodeEscape } from "../source/escape.js";

/** How text for a terminal looks. */
export interface TerminalOptions {
  /** Whether to use colour. The default is not to. */
  readonly color?: boolean | undefined;
  /** The column at which sentences are wrapped. The default is 100. */
  readonly width?: number | undefined;
}

const CODES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, blue: 34, cyan: 36 } as const;
export type Tone = keyof typeof CODES;

/** Spells out what could drive a terminal or reorder what it shows: control characters, and direction overrides. */
export const visible = (text: string): string =>
  text.replace(/[\p{Cc}\u2028\u2029\u202A-\u202E\u2066-\u2069]/gu, (character) =>
    character === "\t" ? " " : unicodeEscape(character),
  );

/** CI systems take a line of any output that starts with `::`, or holds `##[` or `##vso[`, for a command. */
export const inert = (line: string): string =>
  line.replace(/^(\s*):(?=:)/, "$1: ").replace(/##(?=(?:vso|teamcity)?\[)/g, "# #");

/** `main.tf:12`, or nothing. */
export function placeOf({ file, line }: { file?: string; line?: number }): string {
  if (file === undefined) return "";
  return line === undefined ? file : `${file}:${line}`;
}

/** A stretch of a line, with its tone if it has one. */
export type Piece = string | readonly [text: string, tone: Tone];

/** Collects lines for a terminal. All text passes through it, and is made harmless here. */
export class Page {
  private readonly lines: string[] = [];

  constructor(private readonly options: TerminalOptions = {}) {}

  line(...pieces: readonly Piece[]): void {
    const painted = pieces.map((piece) => {
      if (typeof piece === "string") return visible(piece);
      return this.options.color && piece[0] !== ""
        ? `\x1b[${CODES[piece[1]]}m${visible(piece[0])}\x1b[0m`
        : visible(piece[0]);
    });
    this.lines.push(inert(painted.join("")).trimEnd());
  }

  /** An empty line, unless there is one already. */
  gap(): void {
    if (this.lines.length > 0 && this.lines.at(-1) !== "") this.lines.push("");
  }

  /** Wrapped text after a label. A line of it that is indented is a command, and stays whole. */
  paragraph(label: string, text: string, tone?: Tone): void {
    const room = Math.max(40, (this.options.width ?? 100) - label.length);
    const lines = text.split(/\n(?= {2})/).flatMap((each) => (each.startsWith("  ") ? each : wrap(each, room)));
    lines.forEach((line, index) => {
      this.line([index === 0 ? label : " ".repeat(label.length), "dim"], tone ? [line, tone] : line);
    });
  }

  toString(): string {
    return this.lines.length > 0 ? `${this.lines.join("\n")}\n` : "";
  }
}

/** Breaks at spaces, but not within `code`. */
function wrap(text: string, room: number): string[] {
  if (text.length <= room) return [text];
  const lines: string[] = [];
  let line = "";
  for (const word of text.match(/(?:`[^`]{1,200}`|[^ ])+/g) ?? []) {
    if (line !== "" && line.length + word.length >= room) {
      lines.push(line);
      line = word;
    } else line += line === "" ? word : ` ${word}`;
  }
  return [...lines, line];
}

/** A message of ours that may quote the user's text, made harmless for a terminal. */
export function formatMessage(text: string): string {
  const page = new Page({ width: Infinity });
  page.paragraph("", text);
  return page.toString();
}
