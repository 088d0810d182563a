import { argumentOf, entryOf, type Entry } from "./entry.js";
import { addressAtStart } from "./log-address.js";
import type { Line } from "./log-lines.js";
import type { Run } from "./run.js";

/** The edge of a box. Whatever code page garbled it, it is up to three characters that are not ASCII. */
const EDGE = String.raw`[^\0-~]{1,3}|\?{1,3}|\|`;
const BOXED = new RegExp(String.raw`^ {0,12}(${EDGE})(?: |$)`);
const HEADING = new RegExp(String.raw`(?:^|[\s\x60])(?:(${EDGE}) ?)?(Error|Warning):(?: +|$)`);
const PLACE = /^on (.{1,400}?) line (\d{1,9})(?:, in ([a-z_]+)(?: "([\w-]+)")?)?/;

const MOST_LINES = 80;

/** The first line of an error or warning. */
export interface Heading {
  readonly kind: "error" | "warning";
  readonly text: string;
  /** The edge of its box, if it has one. */
  readonly edge?: string | undefined;
  /** What stands before it on the line. */
  readonly margin?: string;
  /** It stands within other text, as in a sentence of a bug report. */
  readonly isQuoted?: boolean;
}

/** Finds `Error:` or `Warning:` near the start of a line. */
export function headingOf(text: string): Heading | undefined {
  const match = HEADING.exec(text.slice(0, 300));
  if (!match) return undefined;
  const kind = match[2] === "Error" ? "error" : "warning";
  const margin = text.slice(0, match.index).trim();
  return { kind, text: text.slice(match.index + match[0].length), edge: match[1], margin };
}

/** Collects the lines of one error or warning. */
export class Diagnostic {
  private readonly lines: string[];
  private afterGap = false;
  /** The edge of its box, if it has one. */
  edge: string | undefined;

  constructor(
    readonly heading: Heading,
    readonly start: Line,
    private readonly run: Run,
    /** What goes between a line of a box and its rest, which has no edge. */
    private readonly joint: string,
  ) {
    this.lines = [heading.text];
    this.edge = heading.edge;
  }

  /** Takes a line of its box, and tells whether it was one. */
  takesBoxed(text: string): boolean {
    const match = BOXED.exec(text);
    // A selection often starts at the word Error, after the first edge.
    if (this.lines.length === 1 && /[^\0-~]/.test(match?.[1] ?? "")) this.edge ??= match?.[1];
    if (!match || match[1] !== this.edge) return false;
    const inside = text.slice(match[0].length);
    // The corners that part two boxes may be lost, or garbled into edges.
    if (/^(?:Error|Warning): /.test(inside) && (this.afterGap || this.lines.at(-1)?.trim() === "")) return false;
    this.afterGap = false;
    if (this.lines.length < MOST_LINES) this.lines.push(inside);
    return true;
  }

  /** Takes a line that means nothing else, and tells whether the diagnostic goes on. */
  takesOther(text: string): boolean {
    if (this.edge === undefined) return this.lines.push(text) < MOST_LINES;
    if (text.trim() === "") return (this.afterGap = true);
    // The rest of a ruled line looks like a corner.
    const isCorner = BOXED.test(text) && !/[^\0-~]$/.test(this.lines.at(-1) ?? "");
    if (this.afterGap || isCorner || this.lines.length >= MOST_LINES) return false;
    const cut = this.lines.pop() ?? "";
    this.lines.push(cut.length > 8000 ? cut : cut + this.joint + text);
    return true;
  }

  /** Quoted source and the values under it, which may be secrets, are left out. */
  entry(): Entry {
    const [heading = "", ...rest] = this.lines.map((line) => line.trim());
    const detail: string[] = [];
    const quoted: string[] = [];
    let isQuoting = false;
    for (const line of rest) {
      if (line === "") isQuoting = false;
      else if (/^(?:with [\w-]+\.\S|on .{0,400}line \d|on [\w./\\<-]+\.tf|\d+:(?: |$)|[^\0-~]|\|)/.test(line))
        isQuoting = true;
      else if (quoted.length > 0 && /^(?:The|This|A|An) [a-z"][^=]{40}/.test(line) && !rest.includes(""))
        isQuoting = false;
      (isQuoting ? quoted : detail).push(line);
    }
    const first = (pattern: RegExp): (string | undefined)[] =>
      quoted.map((line) => pattern.exec(line)).find((match) => match !== null) ?? [];
    const [, file, line, block, label] = first(PLACE);
    const source = first(/^\d+:(.*)/)[1] ?? "";
    if (file === "<import-address>") detail.push(`The command's address: ${source}`);
    return entryOf({
      kind: this.heading.kind,
      heading,
      detail: detail.join(" "),
      logLine: this.start.number,
      run: this.run,
      address: addressAtStart(first(/^with (.*)/)[1] ?? ""),
      type: block === "resource" ? label : undefined,
      file,
      line: line === undefined ? undefined : Number(line),
      block: block ?? first(/^\d+: *(import) *\{/)[1],
      argument: argumentOf(source),
    });
  }
}
