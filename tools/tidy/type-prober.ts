import type { Values } from "../provider/schema.js";

/** The questions that a provider answers about one resource type. */
export interface TypeProber {
  /** The errors of validating a configuration, each on one line. */
  validate(config: Values): Promise<string[]>;
  /** The object after a plan, from nothing or from `prior`. Where the plan fails, its error. */
  plan(config: Values, prior?: Values): Promise<{ planned?: Values; isLegacy?: boolean; error?: string }>;
}
