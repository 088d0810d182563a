import type { LogContext, LogEvent } from "../model/log-event.js";
import type { Pack } from "../pack/pack.js";
import type { ErrorClass, InRuns, Rule, Symptom } from "../pack/rule.js";
import { builtInPacks } from "../rules/built-in-packs.js";
import { corePack } from "../rules/core-pack.js";
import { nonExistentObject } from "../rules/non-existent-object.js";
import { providerCrash } from "../rules/provider-crash.js";

/** The id under which a rule's findings are reported. */
export const ruleId = (pack: Pack, rule: Rule): string => `${pack.name}/${rule.name}`;

/** What an error of a pack's rule lies behind, unless the rule says. */
const DEFAULT_SYMPTOMS: readonly Symptom[] = [
  ruleId(corePack, providerCrash),
  ruleId(corePack, nonExistentObject),
  { from: "importer" },
];

/** An event of a log, as a symptom. */
export interface Observed {
  /** The rule that explains it, if any. */
  readonly rule: string | undefined;
  readonly classes: readonly ErrorClass["from"][];
  readonly event: LogEvent;
  readonly context: LogContext;
}

/** Whether an event is one of these symptoms. */
export function isAmong(symptoms: readonly Symptom[], observed: Observed): boolean {
  return symptoms.some((symptom) => {
    if (typeof symptom === "string") return symptom === observed.rule;
    if ("from" in symptom) return observed.classes.includes(symptom.from);
    return isAmong(symptom.anyOf, observed) && symptom.when(observed.event, observed.context);
  });
}

/** The rules of core and of the packs by their ids, for what each declares about the others and about real runs. */
export class RuleLinks {
  private readonly byId: ReadonlyMap<string, { readonly pack: Pack; readonly rule: Rule }>;

  constructor(packs: readonly Pack[]) {
    const rules = [...builtInPacks, ...packs].flatMap((pack) => (pack.rules ?? []).map((rule) => ({ pack, rule })));
    this.byId = new Map(rules.map((each) => [ruleId(each.pack, each.rule), each]));
  }

  rule(id: string): Rule | undefined {
    return this.byId.get(id)?.rule;
  }

  isCore(id: string): boolean {
    return this.byId.get(id)?.pack === corePack;
  }

  inRuns(id: string): InRuns {
    return this.rule(id)?.inRuns ?? {};
  }

  /** Whether a rule's fault may be the cause of an event. A pack's warnings are so only where the rule says. */
  liesBehind(id: string, isError: boolean, observed: Observed): boolean {
    const { behind, supersedes = [] } = this.rule(id) ?? {};
    const byDefault = isError && !this.isCore(id) ? DEFAULT_SYMPTOMS : [];
    return isAmong(behind ?? byDefault, observed) || isAmong(supersedes, observed);
  }

  /** An event as a symptom. `rule` explains it, if any does. */
  observe(event: LogEvent, context: LogContext, rule?: string, isLikely = false): Observed {
    const classes: ErrorClass["from"][] = [];
    const isOfImport = (event.action ?? "import") === "import";
    if (rule === undefined) {
      // An error that points into the configuration is not the importer's.
      const isOfImporter = event.block === undefined && event.action === "import";
      if (isOfImporter) classes.push("importer");
      if (event.kind !== "panic" && (isOfImporter || event.block === "provider")) classes.push("provider");
    } else if (!this.isCore(rule) || this.inRuns(rule).isSymptom) {
      if (event.kind === "error" && isLikely) classes.push("importer");
      if (event.kind !== "panic" && isOfImport) classes.push("provider");
    }
    return { rule, classes, event, context };
  }
}
