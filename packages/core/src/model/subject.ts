import type { Span } from "../source/span.js";
import type { Fact, Json } from "./fact.js";
import type { ProviderConfig } from "./provider-config.js";

/** What is known of a map. */
export interface Entries {
  /** By each key that it certainly has, the value, which may be unknown. */
  readonly known: ReadonlyMap<string, Fact>;
  /** Whether it has no other key. A map that is not set is complete, and a secret one is not. */
  readonly complete: boolean;
}

/**
 * The arguments of a block, or the attributes of an object in state. A path such as `access_config.mode` goes
 * through the first block of that type, or through an object.
 */
export interface Arguments {
  /** The names of the arguments and nested blocks that are written, or of the attributes that state holds. */
  names(): readonly string[];
  /** A string, number or bool, as text. In state, an empty string is absent. */
  get(path: string): Fact;
  /** Any value, as JSON. It is unknown if any part of it is. In state, an empty collection is absent. */
  json(path: string): Fact<Json>;
  /** Each element of a list or set as text, so that one unknown element does not hide the others. */
  items(path: string): Fact<readonly Fact[]>;
  /** The entries of a map as text, such as tags, so that what is unknown in it does not hide the rest. */
  entries(path: string): Entries;
  /** The nested blocks of one type, with `dynamic` blocks expanded. */
  blocks(type: string): Fact<readonly Arguments[]>;
  /** Where the argument is written. */
  at(path: string): Span | undefined;
}

/** What an ID is built from: a resource instance of the configuration, or an object in state. */
export interface Subject extends Arguments {
  readonly kind: "resource" | "state";
  readonly address: string;
  readonly type: string;
  readonly provider: ProviderConfig;
  /**
   * The same subject with the values that the object will have. They differ from what is written only under
   * `ignore_changes`, where an object that is in state or being imported keeps its own.
   */
  readonly planned: Subject;
  /**
   * What a reference to the attribute yields: the argument if it is set, else what state, an import or the type's
   * `attributes` tell, else unknown. Use it for what the cloud assigns; `get` sees only what is written.
   */
  attribute(name: string): Fact;
  /**
   * The resource or data source that an argument takes its whole value from, where only the cloud knows that value:
   * the repository, for `repository_id = github_repository.shop.node_id`.
   */
  referent?(path: string): Subject | undefined;
}
