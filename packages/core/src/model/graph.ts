import type { Span } from "../source/span.js";
import type { Engine } from "../version/engine.js";
import type { Fact, Json } from "./fact.js";
import type { Fault } from "./fault.js";
import type { ImportRequest } from "./import-request.js";
import type { Import } from "./import.js";
import type { ProviderConfig } from "./provider-config.js";
import type { PlannedChange, Resource, StateObject } from "./resource.js";

/** One instance of a module call, or the root module. */
export interface ModuleInstance {
  /** Empty for the root. */
  readonly address: string;
  readonly parent: string | undefined;
  readonly directory: string;
}

/** A module call or resource whose instances are out of sight. */
export interface Hidden {
  readonly address: string;
  readonly because: string;
  readonly settle: string | undefined;
  readonly at: Span;
}

/** A `remote` backend or a `cloud` block. */
export interface RemoteWorkspace {
  readonly at: Span;
  /** The names of its environment variables. Undefined where its variables were not given. */
  readonly env: readonly string[] | undefined;
}

/** Configuration, state and provider configurations as one model. Everything is worked out on first use, once. */
export interface Graph {
  readonly engine: Engine;
  /** Whether import blocks or one command are under check. */
  readonly via: "block" | "command";
  /** Where the state came from. An unseen one is in a backend that cannot be read offline. */
  readonly state: { readonly status: "read" | "empty" | "unseen"; readonly source: string };
  readonly remote: RemoteWorkspace | undefined;
  modules(): readonly ModuleInstance[];
  /** The instances of managed resources, of one type or of all. */
  resources(type?: string): readonly Resource[];
  resource(address: string): Resource | undefined;
  /** What `resources()` leaves out: modules that are not installed, and counts that we cannot work out. */
  hidden(): readonly Hidden[];
  /** The managed objects in state, of one type or of all. For blocks, they are where `moved` blocks put them. */
  stateObjects(type?: string): readonly StateObject[];
  stateObject(address: string): StateObject | undefined;
  /** The objects in state that have been replaced and not yet destroyed. `stateObjects` leaves them out. */
  deposedObjects(): readonly StateObject[];
  /**
   * Whether two things stand for one object in the cloud, whatever their types and addresses. Undefined where they
   * have one name and may lie in different places. A resource stands for the object that its arguments describe.
   */
  isSameObject(one: Import | Resource | StateObject, other: Import | Resource | StateObject): boolean | undefined;
  /** The objects in state, tainted and deposed ones too, that are proven to be the same object as this one. */
  holdersOf(subject: Import | Resource | StateObject): readonly StateObject[];
  /** Every provider configuration that is declared or implied. */
  providers(): readonly ProviderConfig[];
  /** Those that the engine configures for the imports under check. */
  providersInUse(): readonly ProviderConfig[];
  /** What one block refers to directly, by addresses without keys: `module.a.local.x`, `module.a.output.id`. */
  references(address: string): readonly string[];
  /** Evaluates an expression in a module instance, by default the root, as `terraform console` would. */
  evaluate(expression: string, module?: string): Fact<Json>;
  /** Every import under check. */
  requests(): readonly ImportRequest[];
  /** Those of them that will reach a provider. */
  imports(): readonly Import[];
  faults(): readonly Fault[];
  /** The changes of the plan, where one was given. Those to deposed objects come last. */
  changes(): readonly PlannedChange[];
  change(address: string): PlannedChange | undefined;
  /** Works something out once for this graph, such as an index that keeps a rule linear. `compute` is the key. */
  memo<T>(compute: (graph: Graph) => T): T;
}
