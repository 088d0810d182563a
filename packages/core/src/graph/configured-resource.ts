import { formatAddress, type Address } from "../address/address.js";
import type { Fact } from "../model/fact.js";
import type { Link } from "../model/provider-config.js";
import type { Resource } from "../model/resource.js";
import type { TypeDeclaration } from "../model/type-declaration.js";
import { doubtful } from "../run/causes.js";
import type { ResourceInstance } from "../run/resource-set.js";
import type { Span } from "../source/span.js";
import { firstUnknown } from "../value/inspect.js";
import type { Value } from "../value/value.js";
import { ArgumentReader } from "./arguments.js";
import { ignoresChanges, storedAttribute } from "./attribute-values.js";
import type { ConfiguredProvider } from "./configured-provider.js";
import { textFact } from "./facts.js";
import { intendedAttribute } from "./intent-viewpoint.js";
import type { World } from "./world.js";

/** An argument as it is written. Where we cannot work it out, a plan may have. */
function argumentOf(world: World, instance: ResourceInstance, name: string): Value | undefined {
  const value = instance.argument(name);
  const planned = world.inputs.plan?.changes.get(instance.address)?.after;
  return planned && value && firstUnknown(value) ? (storedAttribute(planned, name) ?? value) : value;
}

/** The public view of a resource instance. */
export class ConfiguredResource extends ArgumentReader implements Resource {
  readonly address: string;
  readonly type: string;
  readonly name: string;
  readonly module: string;
  readonly key: string | number | undefined;
  readonly declaredAt: Span;
  private managedBy: ConfiguredProvider | undefined;

  constructor(
    private readonly world: World,
    readonly instance: ResourceInstance,
  ) {
    const { body, set } = instance;
    super({
      value: (name) => argumentOf(world, instance, name),
      blocks: (type) => body.blocks(type),
      place: (name) => body.place(name),
    });
    ({ address: this.address, key: this.key } = instance);
    ({ type: this.type, name: this.name, block: this.declaredAt } = set.config);
    this.module = set.module.address;
  }

  get provider(): ConfiguredProvider {
    return (this.managedBy ??= this.world.providers.of(this.instance));
  }

  get providerChain(): Link[] {
    return this.world.providers.chainOf(this.instance);
  }

  get declaration(): TypeDeclaration | undefined {
    return this.provider.knowledge.type(this.type);
  }

  attribute(name: string): Fact {
    return textFact(intendedAttribute(this.world, this.instance, name));
  }

  ignores(path: string): boolean {
    return ignoresChanges(this.instance.set.config, path);
  }
}

/** An import's target whose block is out of sight or missing. Its type alone still tells much about the ID. */
export class UnseenResource extends ArgumentReader implements Resource {
  readonly address: string;
  readonly type: string;
  readonly name: string;
  readonly module: string;
  readonly key: string | number | undefined;
  readonly declaredAt = undefined;
  readonly providerChain = [];
  readonly declaration: TypeDeclaration | undefined;

  constructor(
    { module, resource }: Address,
    address: string,
    readonly provider: ConfiguredProvider,
  ) {
    const unread = doubtful(`the arguments of ${address} are out of sight`);
    super({ value: () => unread });
    ({ type: this.type, name: this.name, key: this.key } = resource);
    this.address = address;
    this.module = formatAddress({ module });
    this.declaration = provider.knowledge.type(resource.type);
  }

  attribute(name: string): Fact {
    return this.get(name);
  }

  ignores(): boolean {
    return false;
  }
}
