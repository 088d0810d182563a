import { idOfResource } from "../generate/id-entry.js";
import type { ConfiguredResource } from "../graph/configured-resource.js";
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
    // A cause that was found through a doubtful tie is as doubtful.
    const likely = found.likely === true || (tie.likely === true && match?.id !== found.rule);
    const { also = tie.also } = found;
    this.causes.push(compact({ ...found, likely: likely || undefined, also, type: tie.type, logLine: entry.logLine }));
    const isRepeated = (rule: string): boolean =>
      rule === found.rule || entry.kind === "panic" || match?.rule.supersedes?.includes(rule) === true;
    for (const address of [tie.address, ...(tie.also ?? [])]) this.checked.use(address, isRepeated);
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

  private write({ id, rule, problem }: Match, { event, context, where }: Scene): Finding {
    const address = problem.address ?? where.address;
    const resource = context.graph?.resource(address ?? "");
    const at = problem.at ?? (where.file === undefined ? (context.target?.idAt ?? resource?.declaredAt) : undefined);
    const ofEvent = event.kind === "error" || event.kind === "panic" ? "error" : rule.severity;
    const severity = problem.severity === "unchecked" ? "info" : (problem.severity ?? ofEvent);
    // The block that had the wrong ID may be gone, and the right ID still follows from the configuration.
    const built =
      id === "core/id-format" &&
      this.foreseen &&
      resource &&
      idOfResource(this.foreseen.world, resource as ConfiguredResource);
    const suggestedId = problem.suggestedId ?? (built || undefined);
    const finding = this.writer.write(id, rule, severity, { ...problem, address, at, suggestedId });
    const place = at === undefined && where.file !== undefined ? { file: where.file, line: where.line } : {};
    return { ...finding, ...place, suggestedId: finding.suggestedId === event.id ? undefined : finding.suggestedId };
  }
}
