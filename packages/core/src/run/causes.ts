import type { Span } from "../source/span.js";
import type { Cause } from "../value/cause.js";
import { unknownValue, type UnknownValue } from "../value/value.js";
import type { Engine } from "../version/engine.js";

/** A cause with what the graph needs to word a finding about it. */
export interface ImportCause extends Cause {
  /** The value is in a remote workspace, which keeps it from a local run. */
  readonly remote?: boolean;
  /** The engine takes a variable's default in place of the value that is meant. */
  readonly usesDefault?: boolean;
  /** A fault of its own reports it. */
  readonly reported?: boolean;
}

/** The way to show us a state that is unseen. */
export const seeState = ({ command }: Engine): string => `Run \`${command} state pull | tfcustoms check --state -\`.`;

/** A value that the engine will not have when it imports. `settle` is the way out. */
export const lacking = (because: string, settle: string, at?: Span): UnknownValue =>
  unknownValue({ engine: "lacks", because, settle, at });

/** A value that the engine has and we do not. */
export const unseen = (because: string, settle?: string): UnknownValue =>
  unknownValue({ engine: "has", because, settle });

/** A value that we do not have, and the engine may not either. */
export const doubtful = (because: string, settle?: string): UnknownValue =>
  unknownValue({ engine: "unsure", because, settle });

/** What is left where something failed. Nothing that follows from it is reported again. */
export function failed(because: string): UnknownValue {
  const cause: ImportCause = { engine: "unsure", because, reported: true };
  return unknownValue(cause);
}
