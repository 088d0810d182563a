import { addressAtStart } from "./log-address.js";
import type { ParsedLog } from "./parsed-log.js";

interface Change {
  readonly address: string;
  readonly verb: string;
  readonly logLine: number;
  readonly forcedBy: Set<string>;
  isImport: boolean;
  lacksKey: boolean;
}

const VERB = /^ (?:is tainted, so )?(?:will|must) be (imported|created|replaced|destroyed|updated|read)/;
const MOST_ARGUMENTS = 5;

/** Reads a plan for what it will do to the objects that it, or an earlier run, imports. It keeps no value. */
export class PlanRemarks {
  private change: Change | undefined;

  constructor(private readonly log: ParsedLog) {}

  /** Whether a plan has begun, and its summary is still to come. */
  get isOpen(): boolean {
    return this.change !== undefined;
  }

  /** Takes a line, and tells whether it was a remark of the plan. */
  takes(text: string, logLine: number): boolean {
    const at = text.indexOf("# ");
    if (at < 0) return false;
    const remark = text.slice(at + 2, at + 1200);
    const address = addressAtStart(remark);
    const verb = address === undefined ? undefined : VERB.exec(remark.slice(address.length))?.[1];
    if (address !== undefined && verb !== undefined) {
      this.planned(address, verb, logLine);
      return true;
    }
    if (remark.startsWith("Warning: this will destroy the imported")) {
      if (this.change) this.change.isImport = true;
      else this.log.notice({ code: "import-replaced", forcedBy: [] }, logLine);
      return true;
    }
    if (/^\(because (?:key|index|resource (?:uses|does not use)) /.test(remark) && this.change)
      this.change.lacksKey = true;
    const argument = /^[\s~+!-]{0,40}([a-z][a-z\d_]{0,60}) .*# forces replacement/.exec(text.slice(0, 4000))?.[1];
    if (argument && this.change && this.change.forcedBy.size < MOST_ARGUMENTS) this.change.forcedBy.add(argument);
    return argument !== undefined;
  }

  /** The plan's verb for an instance. */
  planned(address: string, verb: string, logLine: number, isImport = verb === "imported"): void {
    this.end();
    const { log } = this;
    if (log.run.finished && log.run.via === "command") log.beginRun();
    if (isImport) log.began(address, "import", undefined, "block");
    log.reached(address, "done");
    const wasImported = isImport || log.imported.has(address);
    this.change = { address, verb, logLine, forcedBy: new Set(), isImport: wasImported, lacksKey: false };
  }

  /** Ends the last change of a plan. */
  end(): void {
    const { change, log } = this;
    this.change = undefined;
    if (!change) return;
    const { address, verb, logLine, lacksKey } = change;
    if (!change.isImport) {
      if (verb === "destroyed" || verb === "replaced") log.run.destroyed.push({ address, logLine });
    } else if (verb === "replaced") {
      log.notice({ code: "import-replaced", forcedBy: [...change.forcedBy] }, logLine, address);
    } else if (verb === "destroyed") {
      log.notice({ code: "import-destroyed", lacksKey }, logLine, address);
    }
  }
}
