import { debugError } from "./debug-error.js";
import { Diagnostic, headingOf, type Heading } from "./diagnostic.js";
import { parseMessage, readMessage } from "./json-message.js";
import { addressAtStart } from "./log-address.js";
import { logLines, type Line } from "./log-lines.js";
import { Progress } from "./progress.js";
import { StackTrace } from "./stack-trace.js";
import { prefixLike } from "./strip-prefixes.js";
import { Transcript } from "./transcript.js";

/** Errors that have no `Error:` before them: those of the command line, and those of engines before 0.12. */
const BARE_ERROR =
  /^ *(?:Error [a-z]{2,20}ing(?: [\w -]{1,40})?:|flag provided but not defined|Plugin reinitialization required|Failed to (?:load|parse) |Too many command line arg)|The import command expects two|Usage: \w+ (?:\[global options\] )?import /;

/** The lines of prose after an error or a command, past which a later error is another run's, as in a bug report. */
const LONGEST_PAUSE = 3;

/** Takes a log line by line, and keeps only what it understands. */
class LogReader {
  readonly transcript = new Transcript();
  private readonly progress = new Progress(this.transcript);
  private diagnostic: Diagnostic | undefined;
  private trace: StackTrace | undefined;
  private margin: RegExp | undefined;
  private previous = "";
  private pause = 0;

  constructor(private readonly joint: string) {}

  /** `isPacked` is for a line out of a log shipper's JSON, which may be the engine's JSON in turn. */
  read(given: Line, isPacked = false): void {
    const line = this.margin ? { ...given, text: given.text.replace(this.margin, "") } : given;
    const message = parseMessage(line.text);
    if (!message) this.readText(line);
    else {
      if ("@level" in message) this.endDiagnostic();
      const inner = readMessage(message, line, this.transcript, this.progress.plan);
      for (const each of inner ? logLines(inner.text || "\n") : []) {
        const unpacked = { ...each, number: line.number, level: inner?.level ?? each.level };
        if ("@level" in message || isPacked) this.readText(unpacked);
        else this.read(unpacked, true);
      }
    }
    this.previous = line.text;
  }

  end(): Transcript {
    this.endDiagnostic();
    this.endTrace();
    this.progress.plan.end();
    return this.transcript;
  }

  private readText(line: Line): void {
    const { text } = line;
    if (this.diagnostic?.takesBoxed(text)) return;
    this.transcript.versions.read(text.slice(0, 400));
    if (this.trace?.takes(text)) return;
    if (this.trace?.isOver) this.endTrace();

    const heading = this.headingAt(line);
    const trace = heading ? undefined : StackTrace.at(line, this.transcript.run);
    if (heading ?? trace) {
      this.endDiagnostic();
      this.endTrace();
      this.trace = trace;
      this.diagnostic = heading && new Diagnostic(heading, line, this.transcript.run, this.joint);
      this.pause = 0;
    } else if (line.level !== undefined && this.diagnostic?.start.level === undefined && this.takesDebug(line)) {
      if (this.diagnostic?.heading.edge === undefined) this.endDiagnostic();
    } else this.readOutput(line);
  }

  private readOutput(line: Line): void {
    const { transcript, diagnostic } = this;
    // The run that an open diagnostic ends must count as failed before progress is read.
    if (diagnostic?.heading.kind === "error") transcript.run.failed = true;
    const isProgress = this.progress.takes(line);
    if (isProgress) this.pause = 0;
    if (isProgress || !diagnostic?.takesOther(line.text)) this.endDiagnostic();
    const { failed, via, activities } = transcript.run;
    const isOpen = failed || (via === "command" && activities.size === 0);
    const isProse = isOpen && !this.diagnostic && !this.trace && /(?: [a-z]{1,12}){4}/.test(line.text);
    this.pause = isOpen ? this.pause + Number(isProse) : 0;
    if (this.pause > LONGEST_PAUSE) transcript.beginRun();
  }

  /** Some pipelines put a level before every line of the output, so progress counts there too. */
  private takesDebug(line: Line): boolean {
    this.pause = 0;
    const error = line.level === "ERROR" ? debugError(line, this.transcript.run) : undefined;
    if (error) this.transcript.addLogged(error);
    else if (line.text.includes("CLI command args")) this.progress.takesCommand(line.text);
    return !/^\S{1,400}: (?:Importing from|Preparing import|Refreshing state|Creating\.)/.test(line.text);
  }

  private headingAt({ text, level }: Line): Heading | undefined {
    const heading = /Error:|Warning:/.test(text) ? headingOf(text) : undefined;
    if (heading && !heading.margin) return heading;
    // After a prefix that no pattern knows, it takes a box, or the line before with that prefix alone.
    if (heading?.margin && level === undefined && !/[="#]$|= /.test(heading.margin)) {
      const margin = prefixLike(heading.margin);
      const isAlone = margin.test(this.previous) && this.previous.replace(margin, "").trim() === "";
      if (heading.edge !== undefined || isAlone) {
        this.margin = margin;
        return heading;
      }
    }
    const bare =
      level === undefined && this.diagnostic?.heading.kind !== "error" ? BARE_ERROR.exec(text.slice(0, 300)) : null;
    if (bare) return { kind: "error", text: text.slice(bare.index) };
    const item = /^\s*\* (.*)/.exec(text)?.[1];
    const isListed =
      item !== undefined &&
      (item.includes(" (import id: ") ||
        (this.diagnostic !== undefined && (addressAtStart(item) !== undefined || item.startsWith("provider."))));
    return isListed ? { kind: "error", text: item } : undefined;
  }

  private endDiagnostic(): void {
    this.transcript.add(this.diagnostic?.entry());
    this.diagnostic = undefined;
  }

  private endTrace(): void {
    this.transcript.add(this.trace?.entry());
    this.trace = undefined;
  }
}

/** Reads a log's lines. `joint` goes where a line of a box was cut. */
export function readLog(lines: Iterable<Line>, joint = ""): Transcript {
  const reader = new LogReader(joint);
  for (const line of lines) reader.read(line);
  return reader.end();
}
