import { headingOf, type Heading } from "./message-lines.js";
import { addressAtStart } from "./log-address.js";
import type { Line } from "./log-lines.js";
import { prefixLike } from "./strip-prefixes.js";

/** Errors that have no `Error:` before them: those of the command line, and those of engines before 0.12. */
const BARE_ERROR =
  /^ *(?:Error [a-z]{2,20}ing(?: [\w -]{1,40})?:|flag provided but not defined|Plugin reinitialization required|Too many command line arg)|The import command expects two|Usage: \w+ (?:\[global options\] )?import /;

/** Terragrunt's own errors have no heading either. */
const TERRAGRUNT_ERROR =
  /but detected no outputs|Can not generate terraform file: |Detected generate blocks with|import with run(?: --|-)all is disabled|Found remote_state settings in /;

/** Terraform 0.11 lists its errors, each after the address that it is about. */
function listedError(text: string, isInList: boolean): Heading | undefined {
  const item = /^\s*\* (.*)/.exec(text)?.[1];
  if (item === undefined) return undefined;
  const isNamed = item.startsWith("provider.") || addressAtStart(item)?.includes("_") === true;
  return item.includes(" (import id: ") || (isInList && isNamed) ? { kind: "error", text: item } : undefined;
}

/** Finds the lines that begin an error or a warning, and learns from them the prefixes that no pattern knows. */
export class Headings {
  private margin: RegExp | undefined;
  private previous = "";
  private current = "";

  /** Moves on to a line, and gives it without the prefix that was learnt. */
  next(line: Line): Line {
    const text = this.margin ? line.text.replace(this.margin, "") : line.text;
    this.previous = this.current;
    this.current = text;
    return text === line.text ? line : { ...line, text };
  }

  /** `open` is the kind of event whose lines are being read, if any. */
  at({ text, level }: Line, open: Heading["kind"] | "panic" | undefined): Heading | undefined {
    const heading = /Error:|Warning:/.test(text) ? headingOf(text) : undefined;
    if (heading && !heading.margin)
      return level === "DEBUG" || level === "TRACE" ? { ...heading, isQuoted: true } : heading;
    if (level !== undefined) return undefined;
    if (heading?.margin && !/[="#]$|= /.test(heading.margin)) {
      if (this.learns(heading, heading.margin)) return heading;
      if (open === undefined && heading.kind === "error") return { ...heading, isQuoted: true };
    }
    if (TERRAGRUNT_ERROR.test(text.slice(0, 2000))) return { kind: "error", text: text.replace(/^\s*\* /, "") };
    const bare = open === "error" ? null : BARE_ERROR.exec(text.slice(0, 300));
    return bare ? { kind: "error", text: text.slice(bare.index) } : listedError(text, open === "error");
  }

  /** It takes a box to tell a prefix from a sentence, or else the line before with that prefix alone. */
  private learns({ edge }: Heading, sample: string): boolean {
    const margin = prefixLike(sample);
    const isPrefix =
      edge !== undefined || (margin.test(this.previous) && this.previous.replace(margin, "").trim() === "");
    if (isPrefix) this.margin = margin;
    return isPrefix;
  }
}
