import type { LogContext, LogEvent } from "../model/log-event.js";
import { FindingWriter } from "../report/finding-writer.js";
import { compact, type Finding } from "../report/report.js";
import { once } from "../source/once.js";
import type { Cause, Unrecognised } from "./explanation.js";
import { foreseeRun } from "./foresee-run.js";
import { ForeseenFindings, type Whereabouts } from "./foreseen-findings.js";
import { textOf, type Entry } from "./read/entry.js";
import type { Run } from "./read/run.js";
import { excerpt, withoutCredentials } from "./scrub.js";
import type { Match, Signatures } from "./signatures.js";
import type { Foreseen, Surroundings } from "./surroundings.js";
import { withoutSecretIds } from "./suspects.js";
import { tieEvents, type Tie } from "./tie.js";

/** What every run of one log shares. */
export interface Shared {
  readonly around: Surroundings;
  readonly signatures: Signatures;
  readonly mentions: (text: string) => boolean;
}

/** Explains the events of one run, with the check of that run where there is a configuration. */
export class ExplainedRun {
  readonly causes: Cause[] = [];
  readonly unrecognised: Unrecognised[] = [];
  readonly foreseen: Foreseen | undefined;
  readonly checked: ForeseenFindings;
  private readonly writer: FindingWriter;
  private readonly imports = once(() => new Map(this.foreseen?.graph.imports().map((each) => [each.address, each])));
  private readonly files = once(
    () => new Set(this.shared.around.inputs?.nodes.flatMap(({ module }) => module.files.map(({ path }) => path))),
  );

  constructor(
    readonly run: Run,
    entries: readonly Entry[],
    private readonly shared: Shared,
  ) {
    this.foreseen = foreseeRun(run, entries, shared.around);
    this.checked = new ForeseenFindings(this.foreseen?.report.findings ?? []);
    this.writer = new FindingWriter(this.foreseen?.graph);
    const ties = tieEvents(run, entries, this.foreseen?.graph, shared.around);
    for (const entry of entries) this.explain(entry, ties.get(entry) ?? {});
  }

  private explain(entry: Entry, tie: Tie): void {
    const { signatures } = this.shared;
    const context = this.contextOf(tie);
    const event = this.eventOf(entry, tie, context);
    const where = { address: tie.address, file: this.fileOf(entry), line: entry.line };
    const match = signatures.match(event, context);
    const found = match ? this.causeOf(match, event, context, where) : this.causeOfUnknown(entry, event, where);
    if (!found) return;
    // Who it is about is in doubt, unless the check finds the same fault there.
    const likely =
      found.likely === true || (tie.likely === true && tie.address !== undefined && match?.id !== found.rule);
    const also = found.also ?? tie.also;
    this.causes.push(compact({ ...found, likely: likely || undefined, also, type: tie.type, logLine: entry.logLine }));
    for (const address of [tie.address, ...(tie.also ?? [])]) {
      for (const each of this.checked.about(address)) {
        const isSame =
          each.rule === found.rule || match?.rule.supersedes?.includes(each.rule) || entry.kind === "panic";
        if (isSame && each.address !== undefined && each.address === address) this.checked.used.add(each);
      }
    }
  }

  /** The symptom, or the cause behind it. What the check proves counts for more than what a signature suspects. */
  private causeOf(match: Match, event: LogEvent, context: LogContext, where: Whereabouts): Finding {
    const symptom = this.write(match, event, where);
    if (symptom.severity === "info") return symptom;
    const foreseen = this.checked.behind(match.id, where);
    if (foreseen) this.checked.used.add(foreseen);
    const suspected = foreseen ? undefined : this.shared.signatures.behind(match.id, event, context);
    const cause = foreseen ?? (suspected && this.write(suspected, event, where));
    if (!cause) return symptom;
    const isSame = cause.rule === symptom.rule;
    // A pack's words about a log say what did happen, and a check's only what may.
    if (isSame && !match.id.startsWith("core/") && cause.severity !== "error") return symptom;
    const repeats = isSame
      ? event.kind !== "notice"
      : symptom.likely === true && foreseen?.severity === "error" && event.kind !== "notice";
    return {
      ...cause,
      severity: symptom.severity,
      address: where.address ?? cause.address,
      message: repeats ? cause.message : `${symptom.message} ${cause.message}`,
      likely: cause.likely ?? (!isSame && foreseen !== undefined && foreseen.severity !== "error"),
    };
  }

  private causeOfUnknown(entry: Entry, event: LogEvent, where: Whereabouts): Finding | undefined {
    if (entry.kind === "warning" || entry.kind === "notice") return undefined;
    const here = this.checked.at(where);
    const refusal =
      where.address !== undefined && event.action === "import" ? this.checked.refusalOf(where.address) : undefined;
    if (!here) {
      const mask = (text: string): string =>
        this.masked(text, event.id === undefined ? this.idAt(entry, where) : undefined);
      // What a configuration's own conditions say may hold any value.
      const isOwn = /^Invalid value for|condition failed|assertion failed|provisioner error/.test(entry.heading);
      const [heading, detail] = [excerpt(mask(entry.heading), 160), isOwn ? "" : excerpt(mask(entry.detail), 200)];
      this.unrecognised.push(
        compact({
          heading,
          excerpt: detail || undefined,
          address: entry.address ?? (event.action && where.address),
          logLine: entry.logLine,
        }),
      );
    }
    const cause = here ?? refusal;
    if (cause) this.checked.used.add(cause);
    return cause && { ...cause, likely: !here };
  }

  private idAt(entry: Entry, { address }: Whereabouts): string | undefined {
    return entry.id ?? this.run.activities.get(address ?? "")?.id;
  }

  private masked(text: string, secretId: string | undefined): string {
    return withoutCredentials(withoutSecretIds(secretId ? text.replaceAll(secretId, "…") : text, this.foreseen?.graph));
  }

  private eventOf(entry: Entry, { address, type, id }: Tie, { declaration, graph }: LogContext): LogEvent {
    const isSecret =
      id !== undefined &&
      ((declaration?.id ? declaration.id.secret === true : /password|secret|token/.test(type ?? "")) ||
        withoutSecretIds(id, graph) !== id);
    const { kind, frames = [], block, argument } = entry;
    const isImport = address !== undefined && (id !== undefined || this.imports().has(address));
    return {
      ...{ kind, frames, address, type, block, argument },
      text: this.masked(textOf(entry), isSecret ? id : undefined),
      id: isSecret ? undefined : id,
      action: this.run.activities.get(address ?? "")?.action ?? (isImport ? "import" : undefined),
    };
  }

  private contextOf({ address, type }: Tie): LogContext {
    const { around, mentions } = this.shared;
    const { via, words } = this.run;
    const graph = this.foreseen?.graph;
    const declaration =
      graph?.resource(address ?? "")?.declaration ?? (type === undefined ? undefined : around.declaration(type));
    return {
      ...{ graph, declaration, via, mentions },
      target: this.imports().get(address ?? ""),
      engine: around.engine,
      command: via === "command" ? words : undefined,
      providerVersion: around.providerVersion,
    };
  }

  /** The import command prints absolute paths, of another machine perhaps. */
  private fileOf({ file }: Entry): string | undefined {
    const segments = file?.replaceAll("\\", "/").split("/") ?? [];
    const tails = segments.map((_, index) => segments.slice(index).join("/"));
    const [whole] = tails;
    return tails.find((tail) => this.files().has(tail)) ?? (whole && !/^[/<]|^\w:/.test(whole) ? whole : undefined);
  }

  private write({ id, rule, problem }: Match, event: LogEvent, where: Whereabouts): Finding {
    const address = problem.address ?? where.address;
    const target = this.imports().get(address ?? "");
    const at =
      problem.at ??
      (where.file === undefined
        ? (target?.idAt ?? this.foreseen?.graph.resource(address ?? "")?.declaredAt)
        : undefined);
    const ofEvent = event.kind === "error" || event.kind === "panic" ? "error" : rule.severity;
    const severity = problem.severity === "unchecked" ? "info" : (problem.severity ?? ofEvent);
    const finding = this.writer.write(id, rule, severity, { ...problem, address, at });
    const place = at === undefined && where.file !== undefined ? { file: where.file, line: where.line } : {};
    return { ...finding, ...place, suggestedId: finding.suggestedId === event.id ? undefined : finding.suggestedId };
  }
}
