import type { ImportCommand } from "../model/job.js";
import type { VariableSource } from "../load/options.js";
import { FindingWriter } from "../report/finding-writer.js";
import { compact, type Finding } from "../report/report.js";
import { groupBy } from "../source/group-by.js";
import { remember } from "../source/once.js";
import { CheckedFindings } from "./checked-findings.js";
import type { Checked, Project } from "./project.js";
import { splitWords } from "./read/command-words.js";
import { typeAt } from "./read/log-address.js";
import type { LogMessage } from "./read/log-message.js";
import type { LoggedRun } from "./read/logged-run.js";
import { commandOf } from "./read/parsed-log.js";
import type { RuleLinks } from "./rule-links.js";

/** The check that matches a run. Several runs may share one. */
export interface RunCheck extends Checked {
  readonly findings: CheckedFindings;
  readonly writer: FindingWriter;
  /** The command that was checked is made up, so its findings count only where the log bears them out. */
  readonly isStandIn: boolean;
}

/** A run of the import command whose address and ID the log shows. */
interface Commanded {
  readonly run: LoggedRun;
  readonly command: ImportCommand;
}

const flagValues = ({ words = [] }: LoggedRun, flag: string): string[] =>
  splitWords(words).flags.flatMap(([name, value]) => (name === flag ? value : []));

/** The `-var` and `-var-file` flags of a run, in order. */
function variablesOf({ words = [] }: LoggedRun): VariableSource[] {
  return splitWords(words).flags.flatMap(([flag, text]): VariableSource[] => {
    if (flag === "var-file") return [{ file: text }];
    const [, name, value = ""] = /^([\w-]+)=(.*)$/s.exec(text) ?? [];
    return flag === "var" && name !== undefined ? [{ name, value }] : [];
  });
}

/**
 * Parts a script's commands into those that one graph can judge together. They need the same flags, and a second try
 * at an address or an ID goes into the next batch, where it is not taken for a duplicate import.
 */
function batchesOf(commands: readonly Commanded[]): [Commanded, ...Commanded[]][] {
  const nextBatch = new Map<string, number>();
  const batches = groupBy(commands, ({ run, command: { address, id, provider } }) => {
    const subjects = [address, `${typeAt(address) ?? ""} ${id}`];
    const batch = Math.max(...subjects.map((subject) => nextBatch.get(subject) ?? 0));
    for (const subject of subjects) nextBatch.set(subject, batch + 1);
    // -provider is read in the module of the command's address.
    return JSON.stringify([batch, variablesOf(run), provider, provider && address]);
  });
  return [...batches.values()];
}

/** Runs the checks that match a log's runs: of the commands that it shows, or else of the import blocks. */
export class RunChecks {
  private readonly ofCommands = new Map<LoggedRun, RunCheck | undefined>();
  private readonly ofBlocks = new Map<Checked, Map<string | undefined, RunCheck>>();

  constructor(
    runs: readonly LoggedRun[],
    private readonly project: Project,
    private readonly links: RuleLinks,
  ) {
    const commands = runs.flatMap((run) => {
      const command = commandOf(run);
      return command ? { run, command: { ...command, provider: flagValues(run, "provider").at(-1) } } : [];
    });
    for (const batch of batchesOf(commands)) {
      const [first, ...others] = batch;
      const job = { command: first.command, furtherCommands: others.map(({ command }) => command) };
      const checked = project.check(job, variablesOf(first.run));
      const shared = checked && this.indexed(checked, checked.report.findings, false);
      for (const { run } of batch) this.ofCommands.set(run, shared);
    }
  }

  of(run: LoggedRun, messages: readonly LogMessage[]): RunCheck | undefined {
    if (this.ofCommands.has(run)) return this.ofCommands.get(run);
    const job = {
      targets: flagValues(run, "target"),
      generateConfigOut: flagValues(run, "generate-config-out").at(-1),
    };
    const blocks = this.project.check(job, variablesOf(run));
    if (!blocks) return undefined;

    const made = remember(this.ofBlocks, blocks, () => new Map<string | undefined, RunCheck>());
    const wasCommand = run.via === "command" || (run.via === undefined && blocks.graph.requests().length === 0);
    const named = messages.find(({ address, file }) => address !== undefined && file === undefined)?.address;
    const standIn = wasCommand ? remember(made, named ?? "", () => this.withStandIn(blocks, named)) : undefined;
    return standIn ?? remember(made, undefined, () => this.indexed(blocks, blocks.report.findings, false));
  }

  /** An excerpt may show neither the command nor its ID. A made-up command finds what would stop any. */
  private withStandIn(blocks: Checked, address: string | undefined): RunCheck {
    const target = address ?? this.project.attempt(() => blocks.graph.resources().at(-1)?.address);
    const checked =
      target === undefined ? undefined : this.project.check({ command: { address: target, id: "?" } }, []);
    if (!checked) return this.indexed(blocks, blocks.report.findings, false);
    const findings = checked.report.findings.filter(({ rule }) => {
      const { stopsCommand } = this.links.inRuns(rule);
      return stopsCommand === "with-any-address" || (stopsCommand === "with-any-id" && address !== undefined);
    });
    const readdressed = findings.map((finding) => compact({ ...finding, address }));
    return this.indexed(blocks, readdressed, true);
  }

  private indexed(checked: Checked, findings: readonly Finding[], isStandIn: boolean): RunCheck {
    const writer = new FindingWriter(checked.graph);
    return { ...checked, findings: new CheckedFindings(findings, this.links), writer, isStandIn };
  }
}
