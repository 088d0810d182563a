import type { TypeDeclaration } from "./type-declaration.js";
import type { Span } from "../source/span.js";
import type { Json } from "./fact.js";
import type { Link } from "./provider-config.js";
import type { Subject } from "./subject.js";

/** One instance of a managed resource in the configuration. */
export interface Resource extends Subject {
  readonly kind: "resource";
  /** The address of its module instance; empty in the root module. */
  readonly module: string;
  readonly name: string;
  readonly key: string | number | undefined;
  /** Its header. An import target whose block is out of sight has none, and all its arguments are unknown. */
  readonly declaredAt: Span | undefined;
  /** How it comes by its provider configuration, from the resource outwards. */
  readonly providerChain: readonly Link[];
  /** What a pack knows of its type, for the provider version in use. */
  readonly declaration: TypeDeclaration | undefined;
  /** Whether `ignore_changes` covers the argument. */
  ignores(path: string): boolean;
}

/** One managed object in state. */
export interface StateObject extends Subject {
  readonly kind: "state";
  /** A `tainted` object is replaced by the next apply. A `deposed` one has been replaced, and is still to be destroyed. */
  readonly status: "current" | "tainted" | "deposed";
  /** Whether state records the provider configuration, as opposed to only the provider. */
  readonly providerRecorded: boolean;
  /** What the next apply does with it. It destroys one that is tainted or deposed, or has left the configuration. */
  fate(): "kept" | "destroyed" | "forgotten" | "unknown";
  readonly declaration: TypeDeclaration | undefined;
}

/** One resource instance in a plan. It tells which arguments change, and never their values. */
export interface PlannedChange {
  readonly address: string;
  readonly type: string;
  /** `replace-and-forget` makes a new object, and drops the old one from state without deleting it. */
  readonly action: "none" | "create" | "update" | "replace" | "replace-and-forget" | "destroy" | "forget";
  readonly importing: boolean;
  /** The top-level arguments whose value changes. */
  readonly changed: readonly string[];
  /** The paths of the arguments that force a replacement. */
  readonly forcedBy: readonly string[];
  /** The engine's own reason, such as `replace_because_tainted`. */
  readonly reason: string | undefined;
  /** The object before the change. */
  readonly before: StateObject | undefined;
}

/** The `identity` of an import block. */
export type Identity = Readonly<Record<string, Json>>;
