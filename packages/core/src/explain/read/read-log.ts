import { debugError } from "./debug-error.js";
import { MessageLines, type Heading } from "./message-lines.js";
import { Headings } from "./headings.js";
import { parseMessage, readMessage } from "./json-message.js";
import { logLines, type Line } from "./log-lines.js";
import { Progress } from "./progress.js";
import { StackTrace } from "./stack-trace.js";
import { ParsedLog } from "./parsed-log.js";

/** The lines of prose after an error or a command, past which a later error is another run's, as in a bug report. */
const LONGEST_PAUSE = 3;

/** Takes a log line by line, and keeps only what it understands. */
class LogReader {
  readonly log = new ParsedLog();
  private readonly progress = new Progress(this.log);
  private readonly headings = new Headings();
  private diagnostic: MessageLines | undefined;
  private trace: StackTrace | undefined;
  private pause = 0;
  /** The lines straight after one of `TF_LOG` may be the rest of its message, and so may an error among them. */
  private isAfterDebug = false;
  private isDoubtful = false;

  constructor(private readonly joint: string) {}

  /** `isPacked` is for a line out of a log shipper's JSON, which may be the engine's JSON in turn. */
  read(given: Line, isPacked = false): void {
    const line = this.headings.next(given);
    const json = parseMessage(line.text);
    if (!json) this.readText(line);
    else {
      if ("@level" in json) this.endDiagnostic();
      const inner = readMessage(json, line, this.log, this.progress.plan);
      for (const each of inner ? logLines(inner.text || "\n") : []) {
        const unpacked = { ...each, number: line.number, level: inner?.level ?? each.level };
        if ("@level" in json || isPacked) this.readText(unpacked);
        else this.read(unpacked, true);
      }
    }
  }

  end(): ParsedLog {
    this.endDiagnostic();
    this.endTrace();
    this.progress.plan.end();
    return this.log;
  }

  private readText(line: Line): void {
    const { text } = line;
    if (this.diagnostic?.takesBoxed(text)) return;
    const { isAfterDebug } = this;
    this.isAfterDebug = line.level !== undefined || (isAfterDebug && text.trim() !== "");
    this.log.versions.read(text.slice(0, 400));
    if (this.trace?.takes(text)) return;
    if (this.trace?.isOver) this.endTrace();

    const heading = this.headingAt(line);
    const trace = heading ? undefined : StackTrace.at(line, this.log.run);
    if (heading ?? trace) {
      this.endDiagnostic();
      this.endTrace();
      this.trace = trace;
      this.diagnostic = heading && new MessageLines(heading, line, this.log.run, this.joint);
      this.isDoubtful = heading?.isQuoted ?? (isAfterDebug && line.level === undefined && heading?.edge === undefined);
      this.pause = 0;
    } else if (line.level !== undefined && this.diagnostic?.start.level === undefined && this.takesDebug(line)) {
      if (this.diagnostic?.edge === undefined) this.endDiagnostic();
    } else this.readOutput(line);
  }

  private readOutput(line: Line): void {
    const { log, diagnostic } = this;
    // The run that an open diagnostic ends must count as failed before progress is read.
    if (diagnostic?.heading.kind === "error" && !this.isDoubtful) log.run.failed = true;
    const isProgress = this.progress.takes(line);
    if (isProgress) this.pause = 0;
    if (isProgress || !diagnostic?.takesOther(line.text)) this.endDiagnostic();
    const { failed, via, activities } = log.run;
    const isOpen = failed || (via === "command" && activities.size === 0);
    const isProse = isOpen && !this.diagnostic && !this.trace && /(?: [a-z]{1,12}){4}/.test(line.text);
    this.pause = isOpen ? this.pause + Number(isProse) : 0;
    if (this.pause > LONGEST_PAUSE) log.beginRun();
  }

  /** Some pipelines put a level before every line of the output, so progress counts there too. */
  private takesDebug(line: Line): boolean {
    this.pause = 0;
    const error = line.level === "ERROR" ? debugError(line, this.log.run) : undefined;
    if (error) this.log.addLogged(error);
    else if (line.text.includes("CLI command args")) this.progress.takesCommand(line.text);
    return !/^\S{1,400}: (?:Importing from|Preparing import|Refreshing state|Creating\.)/.test(line.text);
  }

  private headingAt(line: Line): Heading | undefined {
    // The values in a plan are indented, and may say anything.
    if (this.progress.plan.isOpen && line.text.startsWith("      ")) return undefined;
    return this.headings.at(line, this.diagnostic?.heading.kind ?? (this.trace && "panic"));
  }

  private endDiagnostic(): void {
    const message = this.diagnostic?.message();
    if (message?.kind === "error" && this.isDoubtful) this.log.addLogged({ ...message, isDoubtful: true });
    else this.log.add(message);
    this.diagnostic = undefined;
  }

  private endTrace(): void {
    this.log.add(this.trace?.message());
    this.trace = undefined;
  }
}

/** Reads a log's lines. `joint` goes where a line of a box was cut. */
export function readLog(lines: Iterable<Line>, joint = ""): ParsedLog {
  const reader = new LogReader(joint);
  for (const line of lines) reader.read(line);
  return reader.end();
}
