import type { InstanceKey } from "../address/address.js";
import type { Span } from "../source/span.js";
import type { Outline } from "../value/cause.js";
import type { Fact, Unknown } from "./fact.js";
import type { Link } from "./provider-config.js";
import type { Identity, StateObject } from "./resource.js";

/** What the configuration has at the address of an import. */
export type Target =
  | { readonly kind: "instance" }
  /** There is no block, and `-generate-config-out` will write one. */
  | { readonly kind: "generated" }
  | {
      readonly kind: "missing";
      readonly what: "module" | "resource";
      /** The part of the address that does not exist. */
      readonly name: string;
      /** The whole address with the most similar name that does exist. */
      readonly nearest: string | undefined;
      /** Where a `moved` block takes the address. */
      readonly movedTo: string | undefined;
    }
  | {
      readonly kind: "wrong-key";
      /** The module call or resource whose key is wrong. */
      readonly name: string;
      readonly repetition: "count" | "for_each" | "enabled" | "none";
      readonly given: InstanceKey;
      /** The first few of the keys that exist, and how many there are where that is known. */
      readonly keys: readonly InstanceKey[];
      readonly total: number | undefined;
      readonly nearest: string | undefined;
      readonly at: Span;
      /** A plan has the key, and the command does not, since it sees only what is in state. */
      readonly onlyInPlan: boolean;
    }
  | { readonly kind: "unknown"; readonly fact: Unknown }
  /** The import itself is at fault, and another rule reports that. */
  | { readonly kind: "invalid" };

/** One import as it was asked for, by the command or by one instance of a block. */
export interface ImportRequest {
  readonly address: string;
  readonly via: "block" | "command";
  readonly target: Target;
  /** Whether the resource part of the address has a key. */
  readonly keyed: boolean;
  /** Whether its block has `for_each`. Where that, or a key, is `unknown`, the import may not happen at all. */
  readonly repetition: "none" | "known" | "unknown";
  /** Whether it names its object by `id` or by `identity`. */
  readonly by: "id" | "identity" | undefined;
  /** The object that state holds at the address. */
  readonly existing: StateObject | undefined;
  /** It is unknown `to: "engine"` where the engine will lack it, even if we can work it out. */
  readonly id: Fact;
  readonly identity: Fact<Identity>;
  /** Whether the `id` or `identity` is sensitive or ephemeral to the engine. */
  readonly sensitive: boolean;
  /** Of an `id` that is partly known: its known text, and the expressions of the rest. It is secret if a part is. */
  readonly idOutline: Fact<Outline> | undefined;
  /** Whether the `id` is a list, a map or the like. */
  readonly idIsCollection: boolean;
  /** The `for_each` or key that keeps the address from being known. */
  readonly unknownAddress: { readonly fact: Unknown; readonly at: Span; chain(): readonly Link[] } | undefined;
  /** The references from the `id` or `identity` to the reason why the engine lacks it. */
  chain(): readonly Link[];
  readonly at: Span | undefined;
  readonly toAt: Span | undefined;
  readonly idAt: Span | undefined;
}
