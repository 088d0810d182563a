import type { Diagnostic } from "../source/diagnostic.js";
import type { Span } from "../source/span.js";

/**
 * An expression that the engine refuses too. It is thrown, but is no `Error`: `try()` makes it routine, and a
 * stack trace would cost more than the evaluation.
 */
export class ExpressionError implements Diagnostic {
  constructor(
    readonly message: string,
    readonly at: Span,
    readonly code?: Diagnostic["code"],
  ) {}
}
