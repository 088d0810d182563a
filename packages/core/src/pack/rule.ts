import type { Edits } from "../edit/text-edit.js";
import type { Fact } from "../model/fact.js";
import type { Graph } from "../model/graph.js";
import type { ImportRequest } from "../model/import-request.js";
import type { Import } from "../model/import.js";
import type { LogContext, LogEvent } from "../model/log-event.js";
import type { Link, ProviderConfig } from "../model/provider-config.js";
import type { PlannedChange, Resource, StateObject } from "../model/resource.js";
import type { Span } from "../source/span.js";

/** `error` blocks the import, `warning` makes it risky, and `info` is a note. */
export type Severity = "error" | "warning" | "info";

/** An apply deletes an object, or it overwrites, shrinks or switches off something in one. */
export type Harm = "destroys" | "overwrites";

/** One thing that a rule found. Its texts may hold addresses, IDs and public settings, and no other value. */
export interface Problem {
  /** What will happen. */
  readonly message: string;
  /** The cause, where it is more exact than the rule's. */
  readonly why?: string | undefined;
  /** The way out, where it is more exact than the rule's. */
  readonly fix?: string | undefined;
  /** Overrides the rule's. With `unchecked`, the message says what could not be checked and `fix` what would settle it. */
  readonly severity?: Severity | "unchecked" | undefined;
  /** What an apply does to a live object. Among findings of one severity, the worst harm is shown first. */
  readonly harm?: Harm | undefined;
  /** Shown only if it is known. */
  readonly suggestedId?: Fact | string | undefined;
  /** The suggested ID names the same object as the given one, so `--fix` may write it. */
  readonly isSameObject?: boolean | undefined;
  /** What `--fix` does about it, made with `setArgument` and its like. Their text is printed, so it must be no secret. */
  readonly edits?: Edits | undefined;
  /** The expression at fault. The default is the place of whatever the rule visited. */
  readonly at?: Span | undefined;
  /** The default is the address of whatever the rule visited. */
  readonly address?: string | undefined;
  /** Further imports that it holds for, where one cause affects many. */
  readonly also?: readonly string[] | undefined;
  /** Problems of one rule that have the same text here become one finding, which counts their places. */
  readonly cause?: string | undefined;
  /** With `unchecked`: what it leaves open about the import, which the summary then says. */
  readonly leavesOpen?: "id" | "target" | undefined;
  /** The other places involved, in order. */
  readonly chain?: readonly Link[] | undefined;
  /** Replaces the rule's links. */
  readonly links?: readonly string[] | undefined;
  /** In an explanation: the cause is likely, not proven. */
  readonly likely?: boolean | undefined;
}

/** What a visitor returns. */
export type Problems = Problem | readonly (Problem | false | undefined)[] | false | undefined;

/** The errors of a log that have no one rule id. */
export interface ErrorClass {
  /**
   * `provider` is any error with which a provider fails an import or its own configuration, unless a core rule
   * explains it. `importer` is one of those about an import that no rule explains for certain.
   */
  readonly from: "provider" | "importer";
}

/** What a fault may look like in a log: the errors that another rule explains, by its id, or a class of errors. */
export type Symptom =
  | string
  | ErrorClass
  | { readonly anyOf: readonly (string | ErrorClass)[]; when(event: LogEvent, context: LogContext): boolean };

/** How a rule's findings relate to a real run. `explain` needs this to join a check with a log. */
export interface InRuns {
  /** The fault stops the import command whatever its ID is, or even whatever its address is. */
  readonly stopsCommand?: "with-any-id" | "with-any-address";
  /** Whether some engine passes over this import block, which has the fault, without an error. */
  skipsSilently?(request: ImportRequest | undefined): boolean;
  /** An import may go through in spite of the error. Other errors are disproved by an import that went through. */
  readonly importMayPass?: boolean;
  /** A run that has this fault has failed, even where the finding is only a warning. */
  readonly failsRun?: boolean;
  /** A finished run of this kind makes the finding pointless. */
  readonly settledBy?: "block" | "command";
  /** The fault holds for the whole run, so any other finding that fits an error says more. */
  readonly isBackground?: boolean;
  /** The fault is in the import ID, so words for it count only in an error that is about the ID. */
  readonly isAboutId?: boolean;
  /** The rule's words in a log say what happened, and not why. */
  readonly isSymptom?: boolean;
}

/** Recognises a rule's fault in a log. */
export interface LogSignature {
  /** Tried on the event's text. It must match in linear time: no nested or adjacent unbounded repeats. */
  readonly text?: RegExp;
  /** Part of the name of a function on a panic's stack. */
  readonly frame?: string;
  /** The resource types whose importer words an error in this way. It tells the type of an error that names no address. */
  saidBy?(text: string): readonly string[];
  /** The kinds of event that it is tried on. The default is errors and panics. */
  readonly kinds?: readonly LogEvent["kind"][];
  /** Its words fit many faults, so it is tried only where no other signature explains the event. */
  readonly fallback?: boolean;
  /** It is tried only on events that are one of these symptoms, and names the cause behind them. */
  readonly behind?: readonly Symptom[];
  /** Returns nothing where the event turns out not to be this fault. */
  explain(event: LogEvent, context: LogContext, match: readonly (string | undefined)[]): Problems;
}

/** One kind of fault: how to see it coming, how to recognise it afterwards, and how to get out. */
export interface Rule<Options = unknown> {
  /** Kebab case. It is reported as `pack/name`. */
  readonly name: string;
  readonly severity: Severity;
  /** What it is about, in one line of at most 70 characters. The default is the first sentence of `why`. */
  readonly summary?: string;
  /** The cause, in a sentence or two. */
  readonly why: string;
  /** The way out. */
  readonly fix?: string;
  readonly links?: readonly string[];
  /** The cause lies in the provider configuration, which `graph` then marks. */
  readonly concerns?: "provider";
  /** A small configuration that has the fault, for the rule's page. */
  readonly example?: string;
  /** The resource types that it visits. The default is all. */
  readonly types?: readonly string[] | RegExp;
  /** The provider versions that have the fault. Where only part of the possible range does, a problem is a note. */
  readonly affects?: { readonly provider: string };
  /**
   * The symptoms that this fault may lie behind. Where a log shows one and a check finds this fault, `explain` gives
   * this as the cause. By default, a pack's errors lie behind a crash, a "not found" and the importer's other errors.
   */
  readonly behind?: readonly Symptom[];
  /** Like `behind`, and in a check too: these rules' findings about the same address give way to this one's. */
  readonly supersedes?: readonly string[];
  readonly inRuns?: InRuns;
  /** An import with this warning goes through and does only harm, so `generate` leaves it out like a blocked one. */
  readonly stopsGenerate?: boolean;
  /** Its options, with their defaults. The settings change them under `ruleOptions`, and each visitor gets the result. */
  readonly options?: Options;
  /** Visits each import that will reach a provider. */
  import?(target: Import, graph: Graph, options: Options): Problems;
  /** Visits each managed resource instance, imported or not. */
  resource?(resource: Resource, graph: Graph, options: Options): Problems;
  /** Visits each managed object in state. */
  stateObject?(object: StateObject, graph: Graph, options: Options): Problems;
  /** Visits each provider configuration. */
  provider?(provider: ProviderConfig, graph: Graph, options: Options): Problems;
  /** Visits each change in the plan given with `--plan`. */
  change?(change: PlannedChange, graph: Graph, options: Options): Problems;
  /** Runs once in each check. */
  graph?(graph: Graph, options: Options): Problems;
  readonly logs?: readonly LogSignature[];
  /** The rule that its `logs` are reported under, where they are a provider's words for that rule's fault. */
  readonly reportAs?: string;
}

/** What a rule is about, in one line. */
export const summaryOf = ({ summary, why }: Rule): string => summary ?? why.split(/\.(?:\s|$)/, 1)[0] ?? why;

/** Gives a rule its type. */
export const defineRule = <Options>(rule: Rule<Options>): Rule => rule;
