import type { Notice } from "../../model/log-event.js";
import { commandWords } from "./command-words.js";
import { addressAtEnd } from "./log-address.js";
import type { Line } from "./log-lines.js";
import { PlanRemarks } from "./plan-remarks.js";
import { importsOf, type Activity } from "./logged-run.js";
import { commandOf, type ParsedLog } from "./parsed-log.js";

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
/** The words of zsh and of fish. */
const UNMATCHED_PATTERN = /(?:no matches found: |No matches for wildcard ['“]?)([^\s'”]{1,1000})/;
const FAILURE = /Planning failed\.|(?:exit(?:ed)?(?: with)? (?:code|status):? '?1\b)|Job failed/;
/** Lines that are no part of an error, although they say nothing that we need. */
const CHATTER =
  /^ *(?:(?:Acquiring|Releasing) state lock|(?:Terraform|OpenTofu) (?:used the|will perform|planned the|initialized)|Stack trace from|Initializing |Usage: |```|~~~|<\/?details>|At line:|\+ CategoryInfo)/;

/** The notice for `var.NAME` or `provider.NAME.ARGUMENT`. */
function promptFor(asked: string): Notice {
  const [kind, name = "", ...path] = asked.split(".");
  if (kind === "var") return { code: "variable-prompt", name };
  return { code: "provider-prompt", provider: name, argument: path.join(".") };
}

/** Reads the engine's ordinary output: commands, progress, plans, prompts and summaries. */
export class Progress {
  readonly plan: PlanRemarks;
  private prompt: Line | undefined;

  constructor(private readonly log: ParsedLog) {
    this.plan = new PlanRemarks(log);
  }

  /** Takes a line, and tells whether it meant something. */
  takes(line: Line): boolean {
    const { text, number } = line;
    this.readPrompt(line);
    if (this.takesStep(text) || this.plan.takes(text, number) || this.takesSummary(line)) return true;
    if (this.takesCommand(text)) return true;
    const word = UNMATCHED_PATTERN.exec(text)?.[1];
    const isUnmatched = word?.includes("[") === true;
    if (isUnmatched) this.log.notice({ code: "unmatched-pattern", word }, number);
    const hasFailed = FAILURE.test(text) && !/[="]/.test(text.slice(0, text.search(FAILURE)));
    if (hasFailed) this.log.exitedBadly = true;
    return isUnmatched || hasFailed || CHATTER.test(text);
  }

  takesCommand(text: string): boolean {
    const command = commandWords(text);
    if (!command) return false;
    this.plan.end();
    this.log.command(command.name, command.words);
    return true;
  }

  private takesStep(text: string): boolean {
    const match = STEP.exec(text);
    const address = match ? addressAtEnd(text.slice(0, match.index)) : undefined;
    if (!match || address === undefined) return false;
    const [whole, began, reached = ""] = match;
    if (began) {
      this.log.began(address, ACTIONS[began] ?? "import", idIn(text.slice(match.index + whole.length)), VIA[began]);
    } else if (reached.startsWith("Import")) this.log.reached(address, "read");
    else if (reached.endsWith("complete")) this.log.reached(address, "done");
    return true;
  }

  private takesSummary({ text, number }: Line): boolean {
    const match = SUMMARY.exec(text);
    if (!match) return false;
    const { log } = this;
    this.plan.end();
    if (match[1] !== undefined) {
      if (log.run.finished || log.run.failed) log.beginRun();
      log.run.via = "command";
      if (importsOf(log.run).length === 0 && log.run.activities.size === 0) {
        log.notice({ code: "nothing-imported" }, number, commandOf(log.run)?.address);
      }
    }
    log.run.via ??= "block";
    log.run.finished = true;
    return true;
  }

  /** A prompt is a name on a line, its description, and then the question. What was typed is never read. */
  private readPrompt(line: Line): void {
    if (/^(?:var|provider)\.[\w.-]{1,200}\s*$/.test(line.text)) this.prompt = line;
    else if (this.prompt && line.text.includes("Enter a value:")) {
      const { text, number } = this.prompt;
      if (line.number - number < 20) this.log.notice(promptFor(text.trim()), number);
      this.prompt = undefined;
    }
  }
}
