import { commandWords } from "./command-words.js";
import { addressAtEnd } from "./log-address.js";
import type { Line } from "./log-lines.js";
import { PlanRemarks } from "./plan-remarks.js";
import { importsOf, type Activity } from "./run.js";
import { commandOf, type Transcript } from "./transcript.js";

const STEP =
  /: (?:(Importing from ID|Preparing import|Importing|Refreshing state|Creating|Modifying|Destroying)(?=\.\.\.| ")|(Import prepared|\w{1,16} complete|Still \w|Reading\.\.\.))/;

const ACTIONS: Readonly<Record<string, Activity["action"]>> = {
  "Refreshing state": "refresh",
  Creating: "create",
  Modifying: "update",
  Destroying: "destroy",
};
const VIA: Readonly<Record<string, "command" | "block">> = {
  "Importing from ID": "command",
  "Preparing import": "block",
};

/** The ID of `"ID"...`, `[id=ID]` or 0.11's `(ID: ID)`. */
function idIn(rest: string): string | undefined {
  const [, quoted, bracketed, old] =
    /^ "(.*)"\.\.\.|^\.\.\. \[id=(.*)\]|^\.\.\. \(ID: (.*)\)/.exec(rest.slice(0, 4000)) ?? [];
  return quoted?.replace(/\\(["\\])/g, "$1") ?? bracketed ?? old;
}

const SUMMARY = /(?:^|\s)(?:Plan: \d+ to |No changes\. |Apply complete! |Import (successful|success)!)/;
const FAILURE = /Planning failed\.|(?:exit(?:ed)?(?: with)? (?:code|status):? '?1\b)|Job failed/;
/** Lines that are no part of an error, although they say nothing that we need. */
const CHATTER =
  /^ *(?:(?:Acquiring|Releasing) state lock|(?:Terraform|OpenTofu) (?:used the|will perform|planned the|initialized)|Stack trace from|Initializing |Usage: |```|~~~|<\/?details>|At line:|\+ CategoryInfo)/;

/** Reads the engine's ordinary output: commands, progress, plans, prompts and summaries. */
export class Progress {
  readonly plan: PlanRemarks;
  private prompt: Line | undefined;

  constructor(private readonly transcript: Transcript) {
    this.plan = new PlanRemarks(transcript);
  }

  /** Takes a line, and tells whether it meant something. */
  takes(line: Line): boolean {
    const { text, number } = line;
    this.readPrompt(line);
    if (this.takesStep(text) || this.plan.takes(text, number) || this.takesSummary(line)) return true;
    if (this.takesCommand(text)) return true;
    const pattern = /no matches found: \S|No matches for wildcard/.test(text) && /\[/.test(text);
    if (pattern) this.transcript.notice(text.slice(text.search(/no matches/i)), number);
    const hasFailed = FAILURE.test(text) && !/[="]/.test(text.slice(0, text.search(FAILURE)));
    if (hasFailed) this.transcript.exitedBadly = true;
    return pattern || hasFailed || CHATTER.test(text);
  }

  takesCommand(text: string): boolean {
    const command = commandWords(text);
    if (!command) return false;
    this.plan.end();
    this.transcript.command(command.name, command.words);
    return true;
  }

  private takesStep(text: string): boolean {
    const match = STEP.exec(text);
    const address = match ? addressAtEnd(text.slice(0, match.index)) : undefined;
    if (!match || address === undefined) return false;
    const [whole, began, reached = ""] = match;
    if (began) {
      this.transcript.began(
        address,
        ACTIONS[began] ?? "import",
        idIn(text.slice(match.index + whole.length)),
        VIA[began],
      );
    } else if (reached.startsWith("Import")) this.transcript.reached(address, "read");
    else if (reached.endsWith("complete")) this.transcript.reached(address, "done");
    return true;
  }

  private takesSummary({ text, number }: Line): boolean {
    const match = SUMMARY.exec(text);
    if (!match) return false;
    const { transcript } = this;
    this.plan.end();
    if (match[1] !== undefined) {
      if (transcript.run.finished || transcript.run.failed) transcript.beginRun();
      transcript.run.via = "command";
      if (importsOf(transcript.run).length === 0 && transcript.run.activities.size === 0) {
        transcript.notice("Import successful, with no import begun", number, commandOf(transcript.run)?.address);
      }
    }
    transcript.run.via ??= "block";
    transcript.run.finished = true;
    return true;
  }

  /** A prompt is a name on a line, its description, and then the question. What was typed is never read. */
  private readPrompt(line: Line): void {
    if (/^(?:var|provider)\.[\w.-]{1,200}\s*$/.test(line.text)) this.prompt = line;
    else if (this.prompt && line.text.includes("Enter a value:")) {
      const { text, number } = this.prompt;
      if (line.number - number < 20) this.transcript.notice(`A prompt for ${text.trim()}`, number);
      this.prompt = undefined;
    }
  }
}
