import { formatAddress, type Address } from "../address/address.js";
import type { Fact } from "../model/fact.js";
import type { Link } from "../model/provider-config.js";
import type { Resource } from "../model/resource.js";
import type { TypeDeclaration } from "../model/type-declaration.js";
import type { BodyValues } from "../run/body-values.js";
import { doubtful } from "../run/causes.js";
import type { ResourceInstance } from "../run/resource-set.js";
import type { Span } from "../source/span.js";
import { firstUnknown } from "../value/inspect.js";
import type { Value } from "../value/value.js";
import { ArgumentReader, type ArgumentSource } from "./arguments.js";
import { ignoresChanges, storedAttribute } from "./attribute-values.js";
import type { ConfiguredProvider } from "./configured-provider.js";
import { textFact } from "./facts.js";
import { ignoredArgument } from "./ignored-argument.js";
import { intendedAttribute } from "./intent-viewpoint.js";
import type { World } from "./world.js";

/**
 * The arguments of an instance. A check has evaluated them for the plan already, and whatever a plan knows the intent
 * run knows alike, so that run is asked only for the rest. Where it too falls short, a given plan may not.
 */
class InstanceArguments implements ArgumentSource {
  constructor(
    private readonly world: World,
    private readonly first: ResourceInstance,
  ) {}

  intended(): ResourceInstance {
    const { intent } = this.world;
    return this.first.set.module.run === intent ? this.first : (intent.instance(this.first.path) ?? this.first);
  }

  value(name: string): Value | undefined {
    const ignored = ignoredArgument(this.world, this.first, name);
    if (ignored) return ignored;
    const evaluated = this.first.argument(name);
    if (!evaluated || evaluated.kind === "string" || !firstUnknown(evaluated)) return evaluated;
    const value = this.intended().argument(name);
    const planned = this.world.inputs.plan?.changes.get(this.first.address)?.after;
    return planned && value && firstUnknown(value) ? (storedAttribute(planned, name) ?? value) : value;
  }

  names(): string[] {
    return this.first.argumentNames();
  }

  blocks(type: string): ReturnType<BodyValues["blocks"]> {
    return this.first.set.config.block.blocks.length === 0 ? [] : this.intended().body.blocks(type);
  }

  place(name: string): ReturnType<BodyValues["place"]> {
    return this.first.body.place(name);
  }
}

/** The public view of a resource instance. */
export class ConfiguredResource extends ArgumentReader implements Resource {
  readonly kind = "resource";
  readonly address: string;
  readonly type: string;
  readonly name: string;
  readonly module: string;
  readonly key: string | number | undefined;
  readonly declaredAt: Span;
  private readonly source: InstanceArguments;
  private declared: TypeDeclaration | undefined;
  private managedBy: ConfiguredProvider | undefined;

  constructor(
    private readonly world: World,
    readonly instance: ResourceInstance,
  ) {
    const source = new InstanceArguments(world, instance);
    super(source);
    this.source = source;
    const { set } = instance;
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
    return (this.declared ??= this.provider.knowledge.type(this.type));
  }

  attribute(name: string): Fact {
    return textFact(intendedAttribute(this.world, this.source.intended(), name));
  }

  ignores(path: string): boolean {
    return ignoresChanges(this.instance.set.config, path);
  }
}

/** An import's target whose block is out of sight or missing. Its type alone still tells much about the ID. */
export class UnseenResource extends ArgumentReader implements Resource {
  readonly kind = "resource";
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
    super({ value: () => unread, names: () => [] });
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
