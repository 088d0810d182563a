import type { Flag } from "./flags.js";
import type { Invocation } from "./invocation.js";

/** One of the commands. */
export interface Command {
  readonly name: string;
  readonly usage: string;
  readonly summary: string;
  /** Its flags besides the common ones. */
  readonly flags: readonly Flag[];
  /** The most words that may follow its name. */
  readonly words: number;
  readonly examples: readonly string[];
  /** Lines for its help, after the examples. */
  readonly notes?: readonly string[];
  /** Returns the exit status. */
  run(invocation: Invocation): Promise<number>;
}
