import type { TypeDeclaration } from "./type-declaration.js";
import type { Span } from "../source/span.js";
import type { Json } from "./fact.js";
import type { Target } from "./import-request.js";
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
  readonly planned: Resource;
  replaceTriggers(): readonly ReplaceTrigger[];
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
  /** What the configuration has at its address. */
  target(): Target;
  readonly declaration: TypeDeclaration | undefined;
}

/** How a plan changes one value of an object. Text is never shown, since any of it may be a secret. */
export interface ValueChange {
  /** The top-level argument. */
  readonly argument: string;
  /** The path through its nested blocks: `versioning.0.enabled`. It ends at a map, whose keys are the user's data. */
  readonly path: string;
  /**
   * `set` gives a value where none was read, and `extended` only adds to a map or a list of strings. `unknown` is a
   * value that is not known until apply.
   */
  readonly kind: "set" | "extended" | "changed" | "cleared" | "unknown";
  /** Whether the object had no value there, or an empty one. */
  readonly wasEmpty: boolean;
  /** Whether the configuration sets the argument. Undefined where neither it nor the plan's copy is at hand. */
  readonly isWritten: boolean | undefined;
  readonly isSecret: boolean;
  /** The two values, where they are numbers or booleans and no secret. */
  readonly before: number | boolean | undefined;
  readonly after: number | boolean | undefined;
}

/** An entry of `replace_triggered_by`. */
export interface ReplaceTrigger {
  /** The resource instance, or its attribute. */
  readonly address: string;
  readonly at: Span;
  /** Whether the plan changes it. Undefined where only a plan can tell. */
  readonly fires: boolean | undefined;
}

/** One resource instance in a plan. It tells which arguments change, and no text that they hold. */
export interface PlannedChange {
  readonly address: string;
  readonly type: string;
  /** `replace-and-forget` makes a new object, and drops the old one from state without deleting it. */
  readonly action: "none" | "create" | "update" | "replace" | "replace-and-forget" | "destroy" | "forget";
  readonly importing: boolean;
  /** The top-level arguments whose value changes. */
  readonly changed: readonly string[];
  /** Each value that changes, or is not known until apply. */
  values(): readonly ValueChange[];
  /** The replacement or creation of another resource that leaves an argument of this one unknown. */
  causeOfUnknown(argument: string): PlannedChange | undefined;
  /** The paths of the arguments that force a replacement. */
  readonly forcedBy: readonly string[];
  /** The engine's own reason, such as `replace_because_tainted`. */
  readonly reason: string | undefined;
  /** The object before the change. */
  readonly before: StateObject | undefined;
}

/** The `identity` of an import block. */
export type Identity = Readonly<Record<string, Json>>;
