import { addressAtStart, typeAt } from "./log-address.js";
import type { Transcript } from "./transcript.js";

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
  private readonly destroyed: Change[] = [];

  constructor(private readonly transcript: Transcript) {}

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
      else this.transcript.notice("The plan imports it and has it replaced", logLine);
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
    this.endChange();
    const { transcript } = this;
    if (transcript.run.finished && transcript.run.via === "command") transcript.beginRun();
    if (isImport) transcript.began(address, "import", undefined, "block");
    transcript.reached(address, "done");
    const wasImported = isImport || transcript.imported.has(address);
    this.change = { address, verb, logLine, forcedBy: new Set(), isImport: wasImported, lacksKey: false };
  }

  private endChange(): void {
    const { change, transcript } = this;
    this.change = undefined;
    if (change?.verb === "destroyed" && !change.isImport) this.destroyed.push(change);
    if (!change?.isImport || (change.verb !== "replaced" && change.verb !== "destroyed")) return;
    const forced = change.forcedBy.size > 0 ? `, forced by ${[...change.forcedBy].join(", ")}` : "";
    const reason = change.lacksKey ? ", since its key is not in the configuration" : forced;
    transcript.notice(`The plan imports it and has it ${change.verb}${reason}`, change.logLine, change.address);
  }

  /** Ends a plan. An object that it imports at one address may be destroyed at another. */
  end(): void {
    this.endChange();
    if (this.destroyed.length === 0) return;
    const { activities } = this.transcript.run;
    const objectAt = (address: string): string => `${typeAt(address) ?? ""} ${activities.get(address)?.id ?? address}`;
    const imports = [...activities.values()].filter(({ action }) => action === "import");
    const importers = new Map(imports.map(({ address }) => [objectAt(address), address]));
    for (const { address, logLine } of this.destroyed.splice(0)) {
      const importer = importers.get(objectAt(address));
      if (importer) this.transcript.notice(`The plan imports it and destroys it as ${address}`, logLine, importer);
    }
  }
}
