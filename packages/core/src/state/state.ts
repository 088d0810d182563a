import { formatAddress, type Address } from "../address/address.js";
import type { JsonObject } from "../source/document.js";
import { groupBy } from "../source/group-by.js";

/** One resource instance in a state or a plan. */
export interface StoredInstance {
  readonly address: Address;
  /** The printed address. */
  readonly text: string;
  /** The provider configuration's address, or only the provider's source where that is all there is. */
  readonly provider: string;
  readonly attributes: JsonObject;
  /** The top-level attributes that hold something sensitive. */
  readonly sensitive: readonly string[];
  /** A `tainted` object is replaced by the next apply. A `deposed` one has been replaced, and is still to be destroyed. */
  readonly status: "current" | "tainted" | "deposed";
}

/** The content of a state. */
export interface State {
  /** The version of the engine that wrote it. */
  readonly engineVersion: string | undefined;
  /** The object that each address holds now. */
  readonly instances: readonly StoredInstance[];
  /** They share their addresses with those objects. */
  readonly deposed: readonly StoredInstance[];
}

/** A state of these objects, whatever their status. */
export const stateOf = (engineVersion: string | undefined, objects: readonly StoredInstance[]): State => ({
  engineVersion,
  instances: objects.filter(({ status }) => status !== "deposed"),
  deposed: objects.filter(({ status }) => status === "deposed"),
});

export const EMPTY_STATE: State = { engineVersion: undefined, instances: [], deposed: [] };

/** Instances by their address, and by their resource's. */
export class StateIndex {
  private readonly byInstance = new Map<string, StoredInstance>();
  private byResource: Map<string, StoredInstance[]> | undefined;

  constructor(readonly instances: readonly StoredInstance[]) {
    for (const instance of instances) this.byInstance.set(instance.text, instance);
  }

  get(address: string): StoredInstance | undefined {
    return this.byInstance.get(address);
  }

  /** The instances of one resource in one module instance. */
  of(resource: string): readonly StoredInstance[] {
    this.byResource ??= groupBy(this.instances, ({ address, text }) =>
      address.resource.key === undefined
        ? text
        : formatAddress({ module: address.module, resource: { ...address.resource, key: undefined } }),
    );
    return this.byResource.get(resource) ?? [];
  }
}
