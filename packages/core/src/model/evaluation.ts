import type { Diagnostic } from "../source/diagnostic.js";
import type { Span } from "../source/span.js";
import type { Unknown } from "./fact.js";
import type { Link } from "./provider-config.js";

/**
 * Why something that stops our evaluation may not stop the engine's. With `defaults`, it rests on a variable's default
 * that something out of sight may override. With `targets`, `-target` may leave it out.
 */
export type Doubt = "defaults" | "targets";

/** An expression that fails. Its message is a clause, and quotes no value. */
export interface FailedExpression extends Diagnostic {
  readonly doubt: Doubt | undefined;
}

/** A `count` or `for_each` whose value is not known. */
export interface UnknownExpansion {
  /** The module call or resource. */
  readonly address: string;
  readonly repetition: "count" | "for_each" | "enabled";
  readonly at: Span;
  readonly fact: Unknown;
  /** The value is in a remote workspace, which does not hand it to a local run. */
  readonly remote: boolean;
  readonly doubt: Doubt | undefined;
  /** The references that lead to the cause. */
  chain(): readonly Link[];
}

/** A root variable that the engine will have no value for. */
export interface MissingVariable {
  readonly name: string;
  readonly at: Span;
  /** Where a remote workspace holds a value that a local run does not get: "a variable set". */
  readonly withheldBy: string | undefined;
}

/** A `moved` block whose source the configuration still declares. */
export interface ContradictedMove {
  readonly from: string;
  readonly at: Span;
  /** An import block names the source too. */
  readonly isImported: boolean;
  readonly doubt: Doubt | undefined;
}

/** What the engine meets while it evaluates the configuration for the imports under check. */
export interface Evaluation {
  readonly failures: readonly FailedExpression[];
  /** One for each cause. */
  readonly unknownExpansions: readonly UnknownExpansion[];
  readonly missingVariables: readonly MissingVariable[];
  /** The names that `-var` sets and the root module does not declare. */
  readonly undeclaredVariables: readonly string[];
  readonly contradictedMoves: readonly ContradictedMove[];
}
