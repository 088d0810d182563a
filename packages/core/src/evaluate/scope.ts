import type { Span } from "../source/span.js";
import type { Call, Reference } from "../syntax/tree.js";
import type { UnknownValue, Value } from "../value/value.js";
import type { Dialect } from "./dialect.js";

/** The value that a reference starts from, and how many of its steps that used up: one for `var.zones[0]`. */
export interface Resolved {
  readonly value: Value;
  readonly used: number;
}

/** What an expression is evaluated in. */
export interface Scope {
  /** Names that `for` binds never get here. Throws an `ExpressionError` where nothing of that name is declared. */
  resolve(reference: Reference): Resolved;
  readonly host: Host;
  /** A function that exists only here, as Terragrunt's do. It comes before the engine's of that name. */
  readonly ownFunction?: ((name: string) => ((site: { at: Call; scope: Scope }) => Value) | undefined) | undefined;
}

/** What all expressions of one run share. */
export interface Host {
  /** Decides which functions exist and how version-dependent operations behave. */
  readonly engine: { readonly product: "terraform" | "opentofu"; readonly version: string };
  /** What `dialectOf` has worked out from the engine. */
  dialect?: Dialect;
  /** Units of work left. Evaluation counts it down, and throws an `InputError` below zero. */
  work: number;
  /** A file's bytes; `missing` where there is none; unknown where it may not be read. */
  readFile(path: string, at: Span): Uint8Array | "missing" | UnknownValue;
  /** The regular files below a directory, relative to it with `/`; unknown where it may not be read. */
  listFiles(directory: string, at: Span): readonly string[] | UnknownValue;
}

class BoundScope implements Scope {
  readonly host: Host;
  readonly ownFunction: Scope["ownFunction"];

  constructor(
    private readonly parent: Scope,
    private readonly name: string,
    private readonly value: Value,
  ) {
    this.host = parent.host;
    this.ownFunction = parent.ownFunction;
  }

  resolve(reference: Reference): Resolved {
    return reference.root === this.name ? { value: this.value, used: 0 } : this.parent.resolve(reference);
  }
}

/** A scope with one more name, such as that of a `for`. */
export const bind = (parent: Scope, name: string, value: Value): Scope => new BoundScope(parent, name, value);
