import { isUnder } from "../address/address.js";
import { loadErrorsOf } from "../load/inputs.js";
import { sentence } from "../source/sentence.js";
import type { Analysis } from "../analysis/analysis.js";
import { valueOf, type Json } from "../model/fact.js";
import type { Graph } from "../model/graph.js";
import type { ProviderConfig } from "../model/provider-config.js";
import { stepOf } from "../report/finding-writer.js";
import { compact, type Basis, type Unchecked, type ChainStep } from "../report/report.js";
import { groupBy } from "../source/group-by.js";
import { remember } from "../source/once.js";
import { fileAndLine } from "../source/span.js";
import { basisOf } from "../report/basis.js";
import { defaultGaps, hiddenGaps, requireMatch } from "./selection.js";

/** One provider configuration. */
export interface ProviderEntry {
  /** As state spells it. */
  readonly address: string;
  readonly name: string;
  readonly file?: string;
  readonly line?: number;
  /** The values of the arguments that are known and public. */
  readonly settings: Readonly<Record<string, Json>>;
  /** The names of the other arguments that are set. */
  readonly otherSettings: readonly string[];
  /** For a public setting that is no literal, the references by which it comes by its value. */
  readonly origins: Readonly<Record<string, readonly ChainStep[]>>;
  /** The settings that an import would lack, by the command or by a block. */
  readonly unknownAtImport: readonly {
    readonly setting: string;
    readonly via: readonly ("command" | "block")[];
    readonly because: string;
    readonly chain: readonly ChainStep[];
  }[];
  readonly root?: string;
}

/** One resource instance, and what manages it. */
export interface ManagedEntry {
  readonly address: string;
  readonly provider: string;
  readonly settings: Readonly<Record<string, Json>>;
  /** The resource's own arguments that put it elsewhere than its provider, such as a region. */
  readonly overrides?: Readonly<Record<string, string>>;
  readonly chain: readonly ChainStep[];
  readonly root?: string;
}

/** Which provider configuration manages each instance. */
export interface ProvidersReport {
  readonly providers: readonly ProviderEntry[];
  readonly resources: readonly ManagedEntry[];
  readonly unchecked: readonly Unchecked[];
  readonly basis: readonly Basis[];
}

function describe(provider: ProviderConfig, graph: Graph): ProviderEntry {
  const names = provider.settings();
  const values = names.flatMap((name) => {
    const fact = provider.json(name);
    return fact.kind === "known" ? [[name, fact.value] as const] : [];
  });
  const settings = Object.fromEntries(values);
  const ways = graph.engine.has("importBlocks") ? (["command", "block"] as const) : (["command"] as const);
  const lacking = ways.flatMap((via) =>
    provider
      .unknownSettings(via)
      .flatMap((each) => (each.fact.to === "engine" || each.usesDefault ? { ...each, via } : [])),
  );
  const origins = (provider.declaration?.publicSettings ?? []).map(
    (name) => [name, provider.origin(name).map(stepOf)] as const,
  );
  return compact({
    address: provider.address,
    name: provider.name,
    ...(provider.declaredAt && fileAndLine(provider.declaredAt)),
    settings,
    otherSettings: names.filter((name) => !Object.hasOwn(settings, name)),
    origins: Object.fromEntries(origins.filter(([, steps]) => steps.length > 0)),
    unknownAtImport: [...groupBy(lacking, ({ setting }) => setting).values()].map((group) => {
      const [{ setting, fact, chain }] = group;
      return {
        setting,
        via: [...new Set(group.map(({ via }) => via))],
        because: fact.because,
        chain: chain.map(stepOf),
      };
    }),
  });
}

/** Lists the instances under an address, or all. */
export function listProviders(analysis: Analysis, prefix = ""): ProvidersReport {
  const { graph } = analysis;
  const entries = new Map<ProviderConfig, ProviderEntry>();
  const entryOf = (provider: ProviderConfig): ProviderEntry =>
    remember(entries, provider, () => describe(provider, graph));
  if (prefix === "") graph.providers().forEach(entryOf);
  const selected = graph.resources().filter(({ address }) => isUnder(prefix, address));
  const unchecked = hiddenGaps(graph, [prefix]);
  requireMatch(graph, prefix, selected.length + unchecked.length);
  const resources = selected.map((resource): ManagedEntry => {
    const { provider, address } = resource;
    const overrides = Object.keys(provider.declaration?.scopes ?? {}).flatMap((name) => {
      const own = resource.get(name);
      const inherited = provider.scope(name);
      return own.kind === "known" && own.value !== valueOf(inherited) ? [[name, own.value] as const] : [];
    });
    return compact({
      address,
      provider: provider.address,
      settings: entryOf(provider).settings,
      overrides: overrides.length > 0 ? Object.fromEntries(overrides) : undefined,
      chain: resource.providerChain.map(stepOf),
    });
  });
  const unread = loadErrorsOf(analysis.inputs).map(({ message, at }): Unchecked => ({
    rule: "core/syntax",
    message: `What a file holds past an error: ${sentence(message)}`,
    ...fileAndLine(at),
  }));
  return {
    providers: [...entries.values()],
    resources,
    unchecked: [...unread, ...unchecked, ...defaultGaps(analysis.inputs)],
    basis: [basisOf(analysis)],
  };
}
