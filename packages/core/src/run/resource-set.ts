import { formatKey, resourceName, within, type Address, type InstanceKey } from "../address/address.js";
import type { ResourceBlock } from "../config/module.js";
import type { Scope } from "../evaluate/scope.js";
import type { LazyValue, UnknownValue, Value } from "../value/value.js";
import { BodyValues } from "./body-values.js";
import type { Cell } from "./cell.js";
import { expand, type Expansion } from "./expansion.js";
import type { ModuleScope } from "./module-scope.js";

/** What the engine keeps for itself in a resource block. */
const META = new Set(["count", "for_each", "provider", "depends_on", "lifecycle", "provisioner", "connection"]);

export const isMeta = (name: string): boolean => META.has(name);

/** One instance of a resource within a run. */
export class ResourceInstance {
  readonly address: string;
  readonly body: BodyValues;
  private attributes: Map<string, Cell<Value>> | undefined;

  constructor(
    readonly set: ResourceSet,
    readonly key: InstanceKey,
    scope: Scope,
  ) {
    this.address = set.address + formatKey(key);
    this.body = new BodyValues(set.config.block, scope, set.module.run.attempt);
  }

  get path(): Address {
    const { mode, type, name } = this.set.config;
    return { module: this.set.module.path, resource: { mode, type, name, key: this.key } };
  }

  /** The names of what is written for the provider. */
  argumentNames(): string[] {
    return this.body.names().filter((name) => !META.has(name));
  }

  argument(name: string): Value | undefined {
    return META.has(name) ? undefined : this.body.value(name);
  }

  /** An attribute as one viewpoint works it out, once. */
  attribute(name: string, compute: (instance: ResourceInstance, name: string) => Value): Value {
    const { run } = this.set.module;
    this.attributes ??= new Map();
    let cell = this.attributes.get(name);
    if (!cell) {
      cell = run.cell(() => run.shared.markSecrets(this.set, name, compute(this, name)));
      this.attributes.set(name, cell);
    }
    return run.force(cell);
  }

  /** The instance as an object for expressions. With no schema to list its attributes, the whole is unknown. */
  object(compute: (instance: ResourceInstance, name: string) => Value, whole: () => UnknownValue): LazyValue {
    const attribute = (name: string): Value => this.attribute(name, compute);
    return { kind: "lazy", marks: 0, hasEveryAttribute: true, attribute, whole };
  }
}

/** A resource block within one module instance. */
export class ResourceSet {
  readonly address: string;
  private readonly expansion: Cell<Expansion<ResourceInstance>>;
  private collected: Cell<Value> | undefined;

  constructor(
    readonly module: ModuleScope,
    readonly config: ResourceBlock,
  ) {
    const { run } = module;
    this.address = within(module.address, resourceName(config));
    this.expansion = run.cell(() => {
      if (!config.repetition) run.claimInstances(1, config.block);
      return expand(run, config, module, (key, scope) => new ResourceInstance(this, key, scope));
    });
  }

  instances(): Expansion<ResourceInstance> {
    return this.module.run.force(this.expansion);
  }

  /** What a reference to the resource yields. */
  value(): Value {
    const { run } = this.module;
    return run.force((this.collected ??= run.cell(() => run.viewpoint.resource(this))));
  }
}
