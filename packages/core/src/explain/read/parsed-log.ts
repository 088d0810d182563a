import { formatAddress } from "../../address/address.js";
import { repairAddress } from "../../address/parse-address.js";
import type { Notice } from "../../model/log-event.js";
import { splitWords } from "./command-words.js";
import type { LogMessage } from "./log-message.js";
import { importsOf, newRun, type Activity, type LoggedRun } from "./logged-run.js";
import { Versions } from "./versions.js";

/** Far more than one run reports. Later messages, runs and activities are left out. */
const MOST_MESSAGES = 20_000;
const MOST_ACTIVITIES = 500_000;

/** What a wrapper adds after an error, and what only counts the errors that follow it. */
const ECHO =
  /^(?:(?:Process completed|\w+ exited|The process .{0,200} failed) with (?:exit )?code|exit status \d|\w+ encountered problems during init|Job failed|(?:Error )?(?:[a-z ]{0,30}: )?\d+ errors?(?:\(s\))? occurred:?$|$)/;

/** All that a log says: its runs, what each did, and what went wrong. */
export class ParsedLog {
  readonly versions = new Versions();
  readonly messages: LogMessage[] = [];
  /** The errors of `TF_LOG` and of quotations. They repeat those of the output, often with their address. */
  readonly logged: LogMessage[] = [];
  run: LoggedRun = newRun();
  readonly runs: LoggedRun[] = [this.run];
  /** Whether a wrapper or the engine says that the run failed. */
  exitedBadly = false;
  /** How many lines were understood, to choose between two readings. */
  understood = 0;
  /** By address, the imports of earlier runs and of this one. */
  readonly imported = new Map<string, Activity>();

  add(message: LogMessage | undefined): void {
    if (!message) return;
    const isFailure = message.kind === "error" || message.kind === "panic";
    if (isFailure) {
      this.exitedBadly = true;
      message.run.failed = true;
    }
    const isEcho =
      message.kind === "error" &&
      ECHO.test(message.heading) &&
      (message.detail === "" || !message.heading.includes("occurred"));
    if (!isEcho && this.messages.length < MOST_MESSAGES) this.messages.push(message);
  }

  addLogged(message: LogMessage): void {
    if (this.logged.length < MOST_MESSAGES) this.logged.push(message);
  }

  notice(notice: Notice, logLine: number, address?: string): void {
    this.add({ kind: "notice", notice, heading: "", detail: "", logLine, run: this.run, address });
  }

  beginRun(): void {
    const { activities, finished, failed, words } = this.run;
    const isUsed = activities.size > 0 || finished || failed || words !== undefined;
    if (!isUsed || this.runs.length >= MOST_MESSAGES) return;
    this.run = newRun();
    this.runs.push(this.run);
  }

  command(name: string, words: readonly string[]): void {
    this.beginRun();
    this.run.via = name === "import" ? "command" : "block";
    this.run.words = words;
  }

  /** The engine prints its errors last, so progress after one, or after an import command, is another run's. */
  began(address: string, action: Activity["action"], id: string | undefined, via?: LoggedRun["via"]): void {
    const { run } = this;
    const isOver = (run.failed && run.activities.size > 0) || (run.finished && run.via === "command");
    const isAnother = via === "command" && (run.via === "block" || run.finished || importsOf(run).length > 0);
    if (isOver || isAnother) this.beginRun();
    this.understood++;
    this.run.via = via ?? this.run.via;
    const known = this.run.activities.get(address);
    if (known?.action === "import" && (action === "refresh" || action === "import")) {
      if (action === "refresh") known.stage = "read";
    } else if (this.run.activities.size < MOST_ACTIVITIES) {
      const activity: Activity = { address, action, id, stage: action === "refresh" ? "done" : "started" };
      this.run.activities.set(address, activity);
      if (action === "import") this.imported.set(address, activity);
    }
  }

  reached(address: string, stage: Activity["stage"]): void {
    const activity = this.run.activities.get(address);
    if (activity) activity.stage = stage;
  }
}

/** The address and ID of a run of the import command: as the engine repeats them, else as they were typed. */
export function commandOf(run: LoggedRun): { address: string; id: string } | undefined {
  if (run.via !== "command") return undefined;
  const [begun] = importsOf(run);
  if (begun) return begun.id === undefined ? undefined : { address: begun.address, id: begun.id };
  const [typed = "", id] = splitWords(run.words ?? []).rest;
  // A trace may show a key without the shell's quotes, and a script shows variables in place of both words.
  const meant = /[$<]/.test(`${typed}${id ?? ""}`) ? undefined : repairAddress(typed);
  const address = meant && formatAddress(meant);
  return address === undefined || id === undefined ? undefined : { address, id };
}
