import { formatAddress } from "../../address/address.js";
import { repairAddress } from "../../address/parse-address.js";
import { splitWords } from "./command-words.js";
import { entryOf, type Entry } from "./entry.js";
import { importsOf, newRun, type Activity, type Run } from "./run.js";
import { Versions } from "./versions.js";

/** Far more than one run reports. Later entries, runs and activities are left out. */
const MOST_ENTRIES = 20_000;
const MOST_ACTIVITIES = 500_000;

/** What a wrapper adds after an error, and what only counts the errors that follow it. */
const ECHO =
  /^(?:(?:Process completed|\w+ exited|The process .{0,200} failed) with (?:exit )?code|exit status \d|\w+ encountered problems during init|Job failed|(?:Error )?(?:[a-z ]{0,30}: )?\d+ errors?(?:\(s\))? occurred:?$|$)/;

/** All that a log says: its runs, what each did, and what went wrong. */
export class Transcript {
  readonly versions = new Versions();
  readonly entries: Entry[] = [];
  /** The errors of `TF_LOG` and of quotations. They repeat those of the output, often with their address. */
  readonly logged: Entry[] = [];
  run: Run = newRun();
  readonly runs: Run[] = [this.run];
  /** Whether a wrapper or the engine says that the run failed. */
  exitedBadly = false;
  /** How many lines were understood, to choose between two readings. */
  understood = 0;
  /** By address, the imports of earlier runs and of this one. */
  readonly imported = new Map<string, Activity>();

  add(entry: Entry | undefined): void {
    if (!entry) return;
    const isFailure = entry.kind === "error" || entry.kind === "panic";
    if (isFailure) this.exitedBadly = entry.run.failed = true;
    const isEcho =
      entry.kind === "error" &&
      ECHO.test(entry.heading) &&
      (entry.detail === "" || !entry.heading.includes("occurred"));
    if (!isEcho && this.entries.length < MOST_ENTRIES) this.entries.push(entry);
  }

  addLogged(entry: Entry): void {
    if (this.logged.length < MOST_ENTRIES) this.logged.push(entry);
  }

  /** Adds a sign of trouble, in our own words. */
  notice(heading: string, logLine: number, address?: string): void {
    this.add(entryOf({ kind: "notice", heading, detail: "", logLine, run: this.run, address }));
  }

  beginRun(): void {
    const { activities, finished, failed, words } = this.run;
    const isUsed = activities.size > 0 || finished || failed || words !== undefined;
    if (isUsed && this.runs.length < MOST_ENTRIES) this.runs.push((this.run = newRun()));
  }

  command(name: string, words: readonly string[]): void {
    this.beginRun();
    this.run.via = name === "import" ? "command" : "block";
    this.run.words = words;
  }

  /** The engine prints its errors last, so progress after one, or after an import command, is another run's. */
  began(address: string, action: Activity["action"], id: string | undefined, via?: Run["via"]): void {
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
export function commandOf(run: Run): { address: string; id: string } | undefined {
  if (run.via !== "command") return undefined;
  const [begun] = importsOf(run);
  if (begun) return begun.id === undefined ? undefined : { address: begun.address, id: begun.id };
  const [typed = "", id] = splitWords(run.words ?? []).rest;
  // A trace may show a key without the shell's quotes, and a script shows variables in place of both words.
  const meant = /[$<]/.test(`${typed}${id ?? ""}`) ? undefined : repairAddress(typed);
  const address = meant && formatAddress(meant);
  return address === undefined || id === undefined ? undefined : { address, id };
}
