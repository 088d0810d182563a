import type { InstanceKey } from "../address/address.js";
import type { ProviderBlock } from "../config/module.js";
import { formatProviderReference } from "../config/provider-reference.js";
import type { Link } from "../model/provider-config.js";
import { BodyValues } from "../run/body-values.js";
import { expand, isUnknown, type Expansion } from "../run/expansion.js";
import type { ModuleScope } from "../run/module-scope.js";
import type { ResourceInstance, ResourceSet } from "../run/resource-set.js";
import type { Run } from "../run/run.js";
import { once, remember } from "../source/once.js";
import { asText } from "../value/inspect.js";
import { SECRET, type Value } from "../value/value.js";
import { ConfiguredProvider, providerAddress, type ProviderIdentity } from "./configured-provider.js";
import { providerNameOf, sourceOf } from "../config/provider-names.js";
import { ProviderResolver, type Resolution } from "./resolve-provider.js";
import type { Analysis } from "../analysis/analysis.js";

/** Leaves out the registry's host, which differs between the engines and between versions of state. */
const comparable = (address: string): string =>
  address.replace(/provider(?:\["(?:[^"]*\/)?([^"/]+)"\]|\.([\w-]+))/, "provider.$1$2");

/** The provider configurations of a root module, each made once. */
export class ProviderTable {
  readonly resolver: ProviderResolver;
  private readonly byAddress = new Map<string, ConfiguredProvider>();
  private readonly byResolution = new Map<Resolution, ConfiguredProvider>();
  private readonly bySet = new Map<ResourceSet, Resolution>();
  private readonly expansions = new Map<ModuleScope, Map<ProviderBlock, Expansion<BodyValues>>>();

  constructor(private readonly analysis: Analysis) {
    this.resolver = new ProviderResolver(analysis.inputs);
  }

  /** The configuration that manages an instance. */
  of(instance: ResourceInstance): ConfiguredProvider {
    const resolution = this.resolutionOf(instance);
    if (!resolution.block?.repetition) return this.forResolution(resolution);
    const key = this.instanceKey(instance, resolution);
    const text = key && !(key.marks & SECRET) ? asText(key) : undefined;
    if (text !== undefined) return this.get({ ...resolution, key: text });
    const because = `we cannot tell which instance of ${formatProviderReference(resolution)} manages ${instance.address}`;
    return this.hidden(resolution.source, providerAddress(this.analysis, resolution), because);
  }

  /** How an instance comes by its configuration. */
  chainOf(instance: ResourceInstance): Link[] {
    const { provider, block } = instance.set.config;
    const name = formatProviderReference(providerNameOf(instance.set.config));
    const text = provider
      ? `the resource names ${name}`
      : `the resource names no provider, so its type implies ${name}`;
    return [{ text, at: provider?.at ?? block }, ...this.resolutionOf(instance).links];
  }

  forResolution(resolution: Resolution): ConfiguredProvider {
    return remember(this.byResolution, resolution, () => this.get(resolution));
  }

  /** A configuration that is out of sight, of which only the provider is known. */
  hidden(source: string, address: string, because: string): ConfiguredProvider {
    const name = source.split("/").at(-1) ?? source;
    const identity = {
      node: this.analysis.inputs.root,
      block: undefined,
      source,
      name,
      alias: undefined,
      hidden: { address, because },
    };
    return remember(
      this.byAddress,
      `hidden ${source} ${address}`,
      () => new ConfiguredProvider(this.analysis, identity),
    );
  }

  /** The configuration that state records, or a stand-in where the configuration no longer has it. */
  recorded(address: string, type: string): ConfiguredProvider {
    return remember(this.byAddress, `recorded ${address || type}`, () => {
      const name = /provider\.([\w-]+)/.exec(address)?.[1] ?? providerNameOf({ type }).name;
      const source =
        /provider\["([^"]+)"\]/.exec(address)?.[1] ??
        (address.includes("/") ? address : sourceOf(this.analysis.inputs.root.module, name));
      return (
        this.byRecordedAddress().get(comparable(address)) ??
        this.hidden(source, address, `the configuration has no ${address}`)
      );
    });
  }

  /** What each resource block of the tree resolves to, whether or not it has instances. */
  readonly used = once((): Set<Resolution> => {
    const { nodes } = this.analysis.inputs;
    return new Set(
      nodes.flatMap((node) =>
        [...node.module.resources.values()].map((each) => this.resolver.resolve(node, providerNameOf(each))),
      ),
    );
  });

  /** For each resource block, the configuration that its type implies, whichever it names. */
  defaults(): ConfiguredProvider[] {
    return this.expandAll(
      this.analysis.inputs.nodes.flatMap((node) =>
        [...node.module.resources.values()].map(({ type }) => this.resolver.resolve(node, providerNameOf({ type }))),
      ),
    );
  }

  /** Every configuration that is declared or implied. */
  readonly all = once((): ConfiguredProvider[] => {
    const declared = this.analysis.inputs.nodes.flatMap((node) =>
      node.module.providers.map((block) => this.resolver.resolve(node, block)),
    );
    return this.expandAll([...declared, ...this.used()]);
  });

  /** The configurations of some resolutions, with an instance for each key of OpenTofu's `for_each`. */
  expandAll(resolutions: Iterable<Resolution>): ConfiguredProvider[] {
    const found = [...resolutions].flatMap((resolution) => {
      if (resolution.missing) return [];
      const keys = this.keysOf(resolution);
      return keys ? keys.map((key) => this.get({ ...resolution, key })) : [this.forResolution(resolution)];
    });
    return [...new Set(found)];
  }

  /** The keys of a configuration with `for_each`, where they are known. */
  keysOf({ node, block }: ProviderIdentity): InstanceKey[] | undefined {
    const [module] = block?.repetition ? this.analysis.runs.intent.instancesOf(node) : [];
    const bodies = block && module && this.instances(this.analysis.runs.intent, module, block);
    return bodies && !isUnknown(bodies) ? [...bodies.keys()] : undefined;
  }

  instances(run: Run, module: ModuleScope, block: ProviderBlock): Expansion<BodyValues> {
    const known = remember(this.expansions, module, () => new Map<ProviderBlock, Expansion<BodyValues>>());
    return remember(known, block, () =>
      expand(run, block, module, (_, scope) => new BodyValues(block.block, scope, run.attempt)),
    );
  }

  private readonly byRecordedAddress = once(() => new Map(this.all().map((each) => [comparable(each.address), each])));

  private get(identity: ProviderIdentity): ConfiguredProvider {
    return remember(
      this.byAddress,
      providerAddress(this.analysis, identity),
      () => new ConfiguredProvider(this.analysis, identity),
    );
  }

  private resolutionOf({ set }: ResourceInstance): Resolution {
    return remember(this.bySet, set, () => this.resolver.resolve(set.module.node, providerNameOf(set.config)));
  }

  private instanceKey({ set, body }: ResourceInstance, { picked }: Resolution): Value | undefined {
    const { run } = set.module;
    if (set.config.provider?.key) return run.attempt(set.config.provider.key, body.scope);
    let module: ModuleScope | undefined = set.module;
    while (module && module.node !== picked?.node) module = module.caller?.module;
    return picked && module?.caller && run.attempt(picked.expression, module.caller.scope);
  }
}
