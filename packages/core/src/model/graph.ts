import type { Import } from "./import.js";
import type { ProviderConfig } from "./provider-config.js";
import type { Resource, StateObject } from "./resource.js";

/** Configuration, state and provider configurations as one model. Everything is worked out on first use, once. */
export interface Graph {
  /** The instances of managed resources, of one type or of all. Those behind an unknown count are not among them. */
  resources(type?: string): readonly Resource[];
  resource(address: string): Resource | undefined;
  /** The managed objects in state, of one type or of all. None where the state is unseen. */
  stateObjects(type?: string): readonly StateObject[];
  stateObject(address: string): StateObject | undefined;
  providers(): readonly ProviderConfig[];
  /** The imports under check that will reach a provider. */
  imports(): readonly Import[];
  /** Works something out once for this graph, such as an index that keeps a rule linear. `compute` is the key. */
  memo<T>(compute: (graph: Graph) => T): T;
}
