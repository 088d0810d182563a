import { formatAddress, type Address } from "../address/address.js";
import { parseAddress } from "../address/parse-address.js";
import type { Fact } from "../model/fact.js";
import type { Link } from "../model/provider-config.js";
import type { ReplaceTrigger, Resource } from "../model/resource.js";
import type { TypeDeclaration } from "../model/type-declaration.js";
import type { BodyValues } from "../run/body-values.js";
import { doubtful } from "../run/causes.js";
import { isMeta, type ResourceInstance } from "../run/resource-set.js";
import type { Span } from "../source/span.js";
import { firstUnknown } from "../value/inspect.js";
import type { Value } from "../value/value.js";
import { ArgumentReader, type ArgumentSource } from "../run/argument-reader.js";
import { ignoredChanges, ignoresChanges, storedAttribute } from "../viewpoints/attribute-values.js";
import type { ConfiguredProvider } from "../providers/configured-provider.js";
import { textFact } from "../run/facts.js";
import { ignoredArgument } from "../viewpoints/ignored-argument.js";
import { intendedAttribute } from "../viewpoints/intent-viewpoint.js";
import { metaArgument } from "./meta-arguments.js";
import { replaceTriggersOf } from "../viewpoints/replace-triggers.js";
import { secretPathsOf } from "../run/secret-attributes.js";
import type { Analysis } from "../analysis/analysis.js";

/**
 * The arguments of an instance. A check has evaluated them for the plan already, and whatever a plan knows the intent
 * run knows alike, so that run is asked only for the rest. Where it too falls short, a given plan may not.
 */
class InstanceArguments implements ArgumentSource {
  constructor(
    private readonly analysis: Analysis,
    private readonly first: ResourceInstance,
    private readonly honoursIgnoreChanges: boolean,
  ) {}

  intended(): ResourceInstance {
    const { intent } = this.analysis.runs;
    return this.first.set.module.run === intent ? this.first : (intent.instance(this.first.path) ?? this.first);
  }

  value(name: string): Value | undefined {
    const ignored = this.honoursIgnoreChanges ? ignoredArgument(this.analysis, this.first, name) : undefined;
    if (ignored) return ignored;
    const evaluated = this.first.argument(name);
    if (!evaluated)
      return isMeta(name) && this.first.body.place(name) ? metaArgument(this.intended(), name) : undefined;
    if (evaluated.kind === "string" || !firstUnknown(evaluated)) return evaluated;
    const value = this.intended().argument(name);
    const planned = this.analysis.inputs.plan?.changes.get(this.first.address)?.after;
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
  private readonly values: InstanceArguments;
  private plannedView: ConfiguredResource | undefined;
  private declared: TypeDeclaration | undefined;
  private managedBy: ConfiguredProvider | undefined;

  constructor(
    private readonly analysis: Analysis,
    readonly instance: ResourceInstance,
    private readonly isPlanned = false,
  ) {
    const source = new InstanceArguments(analysis, instance, isPlanned);
    super(source);
    this.values = source;
    const { set } = instance;
    ({ address: this.address, key: this.key } = instance);
    ({ type: this.type, name: this.name, block: this.declaredAt } = set.config);
    this.module = set.module.address;
  }

  get provider(): ConfiguredProvider {
    return (this.managedBy ??= this.analysis.providers.of(this.instance));
  }

  get providerChain(): Link[] {
    return this.analysis.providers.chainOf(this.instance);
  }

  get declaration(): TypeDeclaration | undefined {
    return (this.declared ??= this.provider.knowledge.type(this.type));
  }

  attribute(name: string): Fact {
    // A string that is written and holds needs no second run.
    if (this.instance.argument(name)?.kind === "string" && !this.ignores(name)) return this.get(name);
    return textFact(intendedAttribute(this.analysis, this.values.intended(), name));
  }

  referent(path: string): Resource | undefined {
    const value = this.get(path);
    const [hole, more] = (value.kind === "unknown" ? value.pieces : undefined) ?? [];
    const address = typeof hole === "object" && "address" in hole && !more ? parseAddress(hole.address) : undefined;
    const instance = address && this.analysis.runs.intent.instance(address);
    return instance && this.analysis.views.resource(instance).planned;
  }

  ignores(path: string): boolean {
    return ignoresChanges(this.instance.set.config, path);
  }

  get planned(): ConfiguredResource {
    if (this.isPlanned || !ignoredChanges(this.instance.set.config)) return this;
    return (this.plannedView ??= new ConfiguredResource(this.analysis, this.instance, true));
  }

  replaceTriggers(): ReplaceTrigger[] {
    return replaceTriggersOf(this.analysis, this.instance);
  }

  protected override secretPaths(name: string): readonly string[] {
    return secretPathsOf(this.type, this.declaration, [name]);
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
    const unread = doubtful(`the configuration of ${address} is out of sight`);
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

  get planned(): this {
    return this;
  }

  replaceTriggers(): ReplaceTrigger[] {
    return [];
  }
}
