import { parseAddress } from "../address/parse-address.js";
import { idOfResource } from "../generate/id-entry.js";
import type { Fact } from "../model/fact.js";
import { FindingWriter } from "../report/finding-writer.js";
import { compact, type Finding } from "../report/report.js";
import type { Cause, Unrecognised } from "./explanation.js";
import { foreseeRun } from "./foresee-run.js";
import { ForeseenFindings } from "./foreseen-findings.js";
import type { Entry } from "./read/entry.js";
import type { Run } from "./read/run.js";
import { sceneOf, type Scene } from "./scene.js";
import type { Match, Signatures } from "./signatures.js";
import type { Foreseen, Surroundings } from "./surroundings.js";
import { tieEvents, type Tie } from "./tie.js";
import { unrecognisedOf } from "./unrecognised.js";

/** Explains the events of one run, with the check of that run where there is a configuration. */
export class ExplainedRun {
  readonly causes: Cause[] = [];
  readonly unrecognised: Unrecognised[] = [];
  readonly foreseen: Foreseen | undefined;
  readonly checked: ForeseenFindings;
  private readonly writer: FindingWriter;

  constructor(
    readonly run: Run,
    entries: readonly Entry[],
    around: Surroundings,
    private readonly signatures: Signatures,
  ) {
    this.foreseen = foreseeRun(run, entries, around);
    const graph = this.foreseen?.graph;
    this.checked = new ForeseenFindings(this.foreseen?.report.findings ?? []);
    this.writer = new FindingWriter(graph);
    const ties = tieEvents(run, entries, graph, around, signatures);
    for (const entry of entries) {
      const tie = ties.get(entry) ?? {};
      this.explain(entry, tie, sceneOf(entry, tie, graph, around));
    }
  }

  private explain(entry: Entry, tie: Tie, scene: Scene): void {
    const match = this.signatures.match(scene.event, scene.context);
    const found = match ? this.causeOf(match, scene) : this.causeOfUnknown(entry, tie, scene);
    if (!found) return;
    const isRepeated = (rule: string): boolean =>
      rule === found.rule || entry.kind === "panic" || match?.rule.supersedes?.includes(rule) === true;
    const [isConfirmed] = [tie.address, ...(tie.also ?? [])].map((address) => this.checked.use(address, isRepeated));
    // A doubtful tie is settled where the check finds the very fault that the log reports.
    const isGuess = tie.likely === true && tie.address !== undefined && !(isConfirmed && match?.id === found.rule);
    const { also = tie.also } = found;
    const likely = found.likely === true || isGuess ? true : undefined;
    const message = tie.types
      ? `${found.message} These are the words of ${tie.types.join(" and of ")}.`
      : found.message;
    this.causes.push(compact({ ...found, message, likely, also, type: tie.type, logLine: entry.logLine }));
  }

  /** The symptom, or the cause behind it. What the check proves counts for more than what a signature suspects. */
  private causeOf(match: Match, scene: Scene): Finding {
    const symptom = this.write(match, scene);
    if (symptom.severity === "info") return symptom;
    const foreseen = this.checked.behind(symptom, scene);
    const suspected = foreseen ? undefined : this.signatures.behind(match.id, scene.event, scene.context);
    const cause = foreseen ?? (suspected && this.write(suspected, scene));
    if (!cause) return symptom;

    const isSame = cause.rule === symptom.rule;
    const isProven = foreseen?.severity === "error";
    // A pack's words about a log say what did happen, and its warning only what may.
    if (isSame && !match.id.startsWith("core/") && !isProven) return symptom;
    const saysAll = scene.event.kind !== "notice" && (isSame || (symptom.likely === true && isProven));
    return {
      ...cause,
      severity: symptom.severity,
      address: scene.where.address ?? cause.address,
      message: saysAll ? cause.message : `${symptom.message} ${cause.message}`,
      likely: foreseen ? !isSame && !isProven : cause.likely,
    };
  }

  /** An error in unknown words is known all the same where the check finds a fault on its line. */
  private causeOfUnknown(entry: Entry, tie: Tie, scene: Scene): Finding | undefined {
    if (entry.kind === "warning" || entry.kind === "notice") return undefined;
    const here = this.checked.at(scene.where);
    if (here) return here;
    this.unrecognised.push(unrecognisedOf(entry, scene, tie.likely ? undefined : tie.address));
    const suspected = this.checked.behindUnknown(scene);
    return suspected && { ...suspected, severity: "error", likely: true };
  }

  private builtId(address = ""): Fact | undefined {
    const [world, path] = [this.foreseen?.world, parseAddress(address)];
    const instance = path && world?.intent.instance(path);
    return world && instance && idOfResource(world, world.resourceOf(instance));
  }

  private write({ id, rule, problem }: Match, { event, context, where }: Scene): Finding {
    const address = problem.address ?? where.address;
    const resource = context.graph?.resource(address ?? "");
    const at = problem.at ?? (where.file === undefined ? (context.target?.idAt ?? resource?.declaredAt) : undefined);
    const ofEvent = event.kind === "error" || event.kind === "panic" ? "error" : rule.severity;
    const severity = problem.severity === "unchecked" ? "info" : (problem.severity ?? ofEvent);
    // The block that had the wrong ID may be gone, and the right ID still follows from the configuration.
    const suggestedId = problem.suggestedId ?? (id === "core/id-format" ? this.builtId(address) : undefined);
    const finding = this.writer.write(id, rule, severity, { ...problem, address, at, suggestedId });
    const place = at === undefined && where.file !== undefined ? { file: where.file, line: where.line } : {};
    return { ...finding, ...place, suggestedId: finding.suggestedId === event.id ? undefined : finding.suggestedId };
  }
}
