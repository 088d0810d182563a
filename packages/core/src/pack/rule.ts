import type { Fact } from "../model/fact.js";
import type { Graph } from "../model/graph.js";
import type { Import } from "../model/import.js";
import type { LogContext, LogEvent } from "../model/log-event.js";
import type { Link, ProviderConfig } from "../model/provider-config.js";
import type { PlannedChange, Resource, StateObject } from "../model/resource.js";
import type { Span } from "../source/span.js";

/** `error` blocks the import, `warning` makes it risky, and `info` is a note. */
export type Severity = "error" | "warning" | "info";

/** One thing that a rule found. Its texts may hold addresses, IDs and public settings, and no other value. */
export interface Problem {
  /** What will happen. */
  readonly message: string;
  /** The way out, where it is more exact than the rule's. */
  readonly fix?: string | undefined;
  /** Overrides the rule's. With `unchecked`, the message says what could not be checked and `fix` what would settle it. */
  readonly severity?: Severity | "unchecked" | undefined;
  /** Shown only if it is known. */
  readonly suggestedId?: Fact | string | undefined;
  /** The suggested ID names the same object as the given one, so `--fix` may write it. */
  readonly respells?: boolean | undefined;
  /** The expression at fault. The default is the place of whatever the rule visited. */
  readonly at?: Span | undefined;
  /** The default is the address of whatever the rule visited. */
  readonly address?: string | undefined;
  /** Further imports that it holds for, where one cause affects many. */
  readonly also?: readonly string[] | undefined;
  /** The other places involved, in order. */
  readonly chain?: readonly Link[] | undefined;
  /** Replaces the rule's links. */
  readonly links?: readonly string[] | undefined;
  /** In an explanation: the cause is likely, not proven. */
  readonly likely?: boolean | undefined;
}

/** What a visitor returns. */
export type Problems = Problem | readonly (Problem | false | undefined)[] | false | undefined;

/** Recognises a rule's fault in a log. */
export interface LogSignature {
  /** Tried on the event's text. It must match in linear time: no nested or adjacent unbounded repeats. */
  readonly text?: RegExp;
  /** Part of the name of a function on a panic's stack. */
  readonly frame?: string;
  /** The resource types whose importer words an error in this way. It ties an error that names no address to its type. */
  saidBy?(text: string): readonly string[];
  /** The kinds of event that it is tried on. The default is errors and panics. */
  readonly kinds?: readonly LogEvent["kind"][];
  /** Its words fit many faults, so it is tried only where no other signature explains the event. */
  readonly fallback?: boolean;
  /** It is tried only on events that one of these rules explains, and names the cause behind that symptom. */
  readonly behind?: readonly string[];
  /** Returns nothing where the event turns out not to be this fault. */
  explain(event: LogEvent, context: LogContext, match: readonly (string | undefined)[]): Problems;
}

/** One kind of fault: how to see it coming, how to recognise it afterwards, and how to get out. */
export interface Rule {
  /** Kebab case. It is reported as `pack/name`. */
  readonly name: string;
  readonly severity: Severity;
  /** The cause, in a sentence or two. */
  readonly why: string;
  /** The way out. */
  readonly fix?: string;
  readonly links?: readonly string[];
  /** A small configuration that has the fault, for the rule's page. */
  readonly example?: string;
  /** The resource types that it visits. The default is all. */
  readonly types?: readonly string[] | RegExp;
  /** The provider versions that have the fault. Where only part of the possible range does, a problem is a note. */
  readonly affects?: { readonly provider: string };
  /** Rules whose findings about the same address have the same cause, and give way to this one's. */
  readonly supersedes?: readonly string[];
  /** Visits each import that will reach a provider. */
  import?(target: Import, graph: Graph): Problems;
  /** Visits each managed resource instance, imported or not. */
  resource?(resource: Resource, graph: Graph): Problems;
  /** Visits each managed object in state. */
  stateObject?(object: StateObject, graph: Graph): Problems;
  /** Visits each provider configuration. */
  provider?(provider: ProviderConfig, graph: Graph): Problems;
  /** Visits each change in the plan given with `--plan`. */
  change?(change: PlannedChange, graph: Graph): Problems;
  /** Runs once in each check. */
  graph?(graph: Graph): Problems;
  readonly logs?: readonly LogSignature[];
  /** The rule that its `logs` are reported under, where they are a provider's words for that rule's fault. */
  readonly reportAs?: string;
}

/** Gives a rule its type. */
export const defineRule = (rule: Rule): Rule => rule;
