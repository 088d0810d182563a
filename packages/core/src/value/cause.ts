import type { Span } from "../source/span.js";

/** Why a value is unknown. One object travels with the value, so a cause can be traced by identity. */
export interface Cause {
  /**
   * Whether the engine has the value at import time. Only `lacks` is proof of a fault, so an operation whose
   * result may or may not be unknown to the engine gives `unsure`.
   */
  readonly engine: "has" | "lacks" | "unsure";
  /** A clause such as "aws_vpc.main is not in state". */
  readonly because: string;
  /** What would make the value known to us, as a sentence. */
  readonly settle?: string;
  readonly at?: Span;
  /** The Terragrunt dependency whose mock output the engine gets in its place. */
  readonly mock?: string;
  /** The cause that this one is a weaker copy of. */
  readonly original?: Cause;
}

/** What two causes share if they are one: the place of what is lacking, or else the very object. */
export const identityOfCause = (cause: Cause): object => cause.at ?? cause.original ?? cause;

/** One value that only the cloud knows: an attribute of a resource instance, or a provider configuration's scope. */
export type Hole =
  { readonly address: string; readonly attribute: string } | { readonly provider: string; readonly scope: string };

/** A string that is partly known: its known text, and for each value that is not, the expression that gives it. */
export type Outline = readonly (string | Span)[];

/** An unknown string spelt exactly, as known text and holes. */
export type Pieces = readonly (string | Hole)[];
