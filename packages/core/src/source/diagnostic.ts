import type { Span } from "./span.js";

/** Something wrong with a file. The message never quotes a literal, since any literal may be a secret. */
export interface Diagnostic {
  readonly message: string;
  readonly at: Span;
  /**
   * `missing-element` means that a key or an index names nothing in a collection, and `undeclared` that a reference
   * does. `encrypted` means that git-crypt has not unlocked the file.
   */
  readonly code?: "missing-element" | "undeclared" | "encrypted" | undefined;
}
