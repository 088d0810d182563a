import { argumentOf, messageOf, type LogMessage } from "./log-message.js";
import { addressAtStart } from "./log-address.js";
import type { Line } from "./log-lines.js";
import type { LoggedRun } from "./logged-run.js";

/** The edge of a box. Whatever code page garbled it, it is up to three characters that are not ASCII. */
const EDGE = String.raw`[^\0-~]{1,3}|\?{1,3}|\|`;
const BOXED = new RegExp(String.raw`^ {0,12}(${EDGE})(?: |$)`);
const HEADING = new RegExp(String.raw`(?:^|[\s\x60])(?:(${EDGE}) ?)?(Error|Warning):(?: +|$)`);
const PLACE = /^on (.{1,400}?) line (\d{1,9})(?:, in ([a-z_]+)(?: "([\w-]+)")?)?/;

const WITH_PROVIDER = /^with (?:\S{0,400}\.)?provider\["[\w./-]{0,200}\/([\w-]{1,80})"\]/;
/** The address, the place, a numbered line of source, or a value under it. */
const QUOTATION = /^(?:with [\w-]+[.[]\S|on .{0,400}line \d|on [\w./\\<-]+\.tf|\d+:(?: |$)|[^\0-~]|\|)/;
const SENTENCE = /^(?:The|This|A|An) [a-z"][^=]{40}/;
const NO_SOURCE = "(source code not available)";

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
export class MessageLines {
  private readonly lines: string[];
  private afterGap = false;
  /** The edge of its box, if it has one. */
  edge: string | undefined;

  constructor(
    readonly heading: Heading,
    readonly start: Line,
    private readonly run: LoggedRun,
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
    if (this.edge === undefined) {
      this.lines.push(text);
      return this.lines.length < MOST_LINES;
    }
    if (text.trim() === "") {
      this.afterGap = true;
      return true;
    }
    // The rest of a ruled line looks like a corner.
    const isCorner = BOXED.test(text) && !/[^\0-~]$/.test(this.lines.at(-1) ?? "");
    if (this.afterGap || isCorner || this.lines.length >= MOST_LINES) return false;
    const cut = this.lines.pop() ?? "";
    this.lines.push(cut.length > 8000 ? cut : cut + this.joint + text);
    return true;
  }

  /** Parts the detail from the place and the quoted source, whose values may be secrets. */
  private sorted(): { heading: string; detail: string[]; quoted: string[] } {
    const [heading = "", ...rest] = this.lines.map((line) => line.trim());
    // An empty line ends a quotation. A paste that has lost those shows the end only by a sentence.
    const hasEmptyLines = rest.includes("");
    const detail: string[] = [];
    const quoted: string[] = [];
    let isQuoting = false;
    for (const line of rest) {
      if (QUOTATION.test(line)) isQuoting = true;
      else if (line === "" || (!hasEmptyLines && SENTENCE.test(line))) isQuoting = false;
      (isQuoting ? quoted : detail).push(line);
      // A line that the engine cannot quote is followed by the detail at once.
      if (line === NO_SOURCE) isQuoting = false;
    }
    return { heading, detail, quoted };
  }

  /** The message, without the quoted source. */
  message(): LogMessage {
    const { heading, detail, quoted } = this.sorted();
    const first = (pattern: RegExp): (string | undefined)[] =>
      quoted.map((line) => pattern.exec(line)).find((match) => match !== null) ?? [];
    const [, file, line, block, label] = first(PLACE);
    const source = first(/^\d+:(.*)/)[1] ?? "";
    const provider = first(WITH_PROVIDER)[1] ?? (block === "provider" ? label : undefined);
    return messageOf({
      kind: this.heading.kind,
      heading,
      detail: detail.join(" "),
      logLine: this.start.number,
      run: this.run,
      address: addressAtStart(first(/^with (.*)/)[1] ?? ""),
      type: block === "resource" ? label : undefined,
      provider,
      typedAddress: file === "<import-address>" ? source.trim().slice(0, 1000) : undefined,
      lacksSource: quoted.includes(NO_SOURCE),
      file,
      line: line === undefined ? undefined : Number(line),
      block: block ?? first(/^\d+: *(import) *\{/)[1],
      argument: argumentOf(source),
    });
  }
}
