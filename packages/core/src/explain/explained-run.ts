import { parseAddress } from "../address/parse-address.js";
import { idOfResource } from "../generate/id-entry.js";
import type { Fact } from "../model/fact.js";
import { FindingWriter } from "../report/finding-writer.js";
import { compact, type Finding } from "../report/report.js";
import { once } from "../source/once.js";
import { attributeMessages, type Attribution } from "./attribute-messages.js";
import type { RunCheck } from "./check-runs.js";
import { destroyedImports } from "./destroyed-imports.js";
import { eventInContext, type EventInContext } from "./event-in-context.js";
import type { Cause, Unrecognised } from "./explanation.js";
import type { Project } from "./project.js";
import { providerAt } from "./read/log-address.js";
import type { LogMessage } from "./read/log-message.js";
import type { LoggedRun } from "./read/logged-run.js";
import type { RuleLinks } from "./rule-links.js";
import type { Match, Signatures } from "./signatures.js";
import { unrecognisedOf } from "./unrecognised.js";

/** What all runs of a log are explained with. */
export interface Sources {
  readonly project: Project;
  readonly signatures: Signatures;
  readonly links: RuleLinks;
}

/** `tfcustoms id` cannot help where no pack knows the type. */
const SEE_PROVIDER_DOCS = "Write the ID as the Import section of the type's page in the provider's documentation says.";

/** Explains the messages of one run, with the check of that run where there is a configuration. */
export class ExplainedRun {
  readonly causes: Cause[] = [];
  readonly unrecognised: Unrecognised[] = [];

  constructor(
    readonly run: LoggedRun,
    logged: readonly LogMessage[],
    readonly check: RunCheck | undefined,
    private readonly sources: Sources,
  ) {
    const { project, signatures } = sources;
    const { typesSaying } = signatures;
    const graph = check?.graph;
    const providersOfRun = once(() => {
      const addresses = [...run.activities.keys(), ...(graph?.requests() ?? []).map(({ address }) => address)];
      return new Set(addresses.flatMap((address) => providerAt(address) ?? []));
    });

    const messages = [...logged, ...destroyedImports(run, graph, project)];
    const attributions = attributeMessages(run, messages, graph, project, typesSaying);
    for (const message of messages) {
      const attribution = attributions.get(message) ?? {};
      const seen = eventInContext(message, attribution, { project, graph, providersOfRun, typesSaying });
      this.explain(message, attribution, seen);
    }
  }

  private explain(logged: LogMessage, attribution: Attribution, seen: EventInContext): void {
    const { links, signatures } = this.sources;
    const match = signatures.match(seen);
    const found = match ? this.causeOf(match, seen) : this.causeOfUnknown(logged, attribution, seen);
    if (!found) return;

    // The check's findings that say the same are not told again.
    const isRepeated = (rule: string): boolean =>
      rule === found.rule || logged.kind === "panic" || match?.rule.supersedes?.includes(rule) === true;
    const isFoundByCheck = this.check?.findings.use(attribution.address, isRepeated) === true;
    for (const address of attribution.also ?? []) this.check?.findings.use(address, isRepeated);

    // A guess at the address is settled where the check finds the very fault that the log reports.
    const isSettled = isFoundByCheck && match?.id === found.rule && match.problem.likely !== true;
    const isGuess = attribution.likely === true && attribution.address !== undefined && !isSettled;
    const isSymptom = links.inRuns(found.rule).isSymptom === true;

    const sentences = [found.message];
    const { expectedForm } = seen.event;
    if (expectedForm !== undefined && links.inRuns(match?.id ?? "").isAboutId && !found.message.includes(expectedForm))
      sentences.push(`The provider asks for ${expectedForm}.`);
    if (attribution.types) sentences.push(`These are the words of ${attribution.types.join(" and of ")}.`);

    this.causes.push(
      compact({
        ...found,
        message: sentences.join(" "),
        likely: found.likely === true || isGuess || isSymptom || undefined,
        symptom: isSymptom || undefined,
        also: found.also ?? attribution.also,
        type: attribution.type,
        logLine: logged.logLine,
      }),
    );
  }

  /** The symptom, or the cause behind it. What the check finds counts for more than what a signature infers. */
  private causeOf(match: Match, seen: EventInContext): Finding {
    const { links, signatures } = this.sources;
    const symptom = this.write(match, seen);
    if (symptom.severity === "info") return symptom;

    const observed = links.observe(seen.event, seen.context, match.id, symptom.likely);
    const checked = this.check?.findings.behind(observed, seen.place);
    const inferred = checked ? undefined : signatures.behind(observed, seen);
    const cause = checked ?? (inferred && this.write(inferred, seen));
    if (!cause) return symptom;

    const isSameRule = cause.rule === symptom.rule;
    const isProven = checked?.severity === "error";
    // A pack's words about a log say what did happen, and its warning only what may.
    if (isSameRule && !links.isCore(match.id) && !isProven) return symptom;
    const replacesSymptom = seen.event.kind !== "notice" && (isSameRule || (symptom.likely === true && isProven));
    // A notice reports a fact, which a warning of the check only explains.
    const isFact = seen.event.kind === "notice" && symptom.likely !== true;
    return {
      ...cause,
      severity: symptom.severity,
      address: seen.place.address ?? cause.address,
      message: replacesSymptom ? cause.message : `${symptom.message} ${cause.message}`,
      likely: checked ? !isSameRule && !isProven && !isFact : cause.likely,
    };
  }

  /** An error in unknown words is known all the same where the check finds a fault on its line. */
  private causeOfUnknown(message: LogMessage, attribution: Attribution, seen: EventInContext): Finding | undefined {
    if (message.kind === "warning" || message.kind === "notice") return undefined;
    const onItsLine = this.check?.findings.at(seen.place);
    if (onItsLine) return onItsLine;

    this.unrecognised.push(unrecognisedOf(message, seen, attribution.likely ? undefined : attribution.address));
    const observed = this.sources.links.observe(seen.event, seen.context);
    const possible = this.check?.findings.behindUnknown(observed, seen.place);
    return possible && { ...possible, severity: "error", likely: true };
  }

  private builtId(address = ""): Fact | undefined {
    const analysis = this.check?.analysis;
    const path = parseAddress(address);
    const instance = path && analysis?.runs.intent.instance(path);
    return analysis && instance && idOfResource(analysis, analysis.views.resource(instance));
  }

  private write({ id, rule, problem }: Match, { event, context, place }: EventInContext): Finding {
    const address = problem.address ?? place.address;
    // Where the engine names a file, its place is used, which has no span.
    const keepsEnginesPlace = problem.at === undefined && place.file !== undefined;
    const inConfiguration = () => context.target?.idAt ?? context.graph?.resource(address ?? "")?.declaredAt;
    const at = keepsEnginesPlace ? undefined : (problem.at ?? inConfiguration());

    const ofEvent = event.kind === "error" || event.kind === "panic" ? "error" : rule.severity;
    const severity = problem.severity === "unchecked" ? "info" : (problem.severity ?? ofEvent);

    const { isAboutId } = this.sources.links.inRuns(id);
    // The block that had the wrong ID may be gone, and the right ID still follows from the configuration.
    const suggestedId = problem.suggestedId ?? (isAboutId ? this.builtId(address) : undefined);
    const fix = problem.fix ?? (isAboutId && !context.declaration?.id ? SEE_PROVIDER_DOCS : undefined);

    const writer = this.check?.writer ?? new FindingWriter(undefined);
    const finding = writer.write(id, rule, severity, { ...problem, address, at, suggestedId, fix });
    return {
      ...finding,
      ...(keepsEnginesPlace && { file: place.file, line: place.line }),
      suggestedId: finding.suggestedId === event.id ? undefined : finding.suggestedId,
    };
  }
}
