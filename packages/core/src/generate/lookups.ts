import { formatKey, staticAddress } from "../address/address.js";
import { parseAddress } from "../address/parse-address.js";
import { formatProviderReference } from "../config/provider-reference.js";
import type { ConfiguredProvider } from "../providers/configured-provider.js";
import type { ConfiguredResource } from "../graph/configured-resource.js";
import { providerNameOf } from "../config/provider-names.js";
import type { Analysis } from "../analysis/analysis.js";
import type { Fact, Json } from "../model/fact.js";
import type { Graph } from "../model/graph.js";
import type { Resource } from "../model/resource.js";
import type { Lookup, LookupBody, LookupValue } from "../model/type-declaration.js";
import { groupBy } from "../source/group-by.js";
import { once, remember } from "../source/once.js";
import { quote } from "../syntax/quote.js";
import type { Hole } from "../value/cause.js";
import { copyOfData } from "./copy-of-data.js";
import { isGeneratedFile } from "./generated-file.js";
import { code, writeBlocks, writeInline, writeTemplate, type NewBlock } from "../edit/write-hcl.js";

/** An expression, and the data sources that it needs, each after those that it needs itself. */
export interface Written {
  readonly expression: string;
  readonly needs: readonly NewBlock[];
}

/** A pack's lookup, or the copy of a module's data source. */
type Search = Omit<Lookup, "yields"> & Partial<Lookup>;

/** A data source that stands for an instance. Without `yields` it has the same attributes. */
interface Found {
  readonly source: Written;
  readonly yields: Lookup["yields"] | undefined;
  readonly pick: Lookup["pick"];
  readonly provider: ConfiguredProvider;
}

const plain = (expression: string): Written => ({ expression, needs: [] });
/** An editor may have changed the line ends since a file was written. */
const withoutLayout = (text: string): string => text.replaceAll("\r\n", "\n").trim();
/** An expression of a pack, with what its `$` stands for. */
const applied = (expression: string, to: string): string => expression.replaceAll("$", () => to);
const isDefined = <T>(items: (T | undefined)[]): items is T[] => !items.includes(undefined);

/** Equal for lookups that search for the same. Why a value is unknown differs by resource, and does not count. */
const searchOf = (lookup: Lookup): string =>
  JSON.stringify(lookup, (key, value: unknown) => (key === "because" || key === "settle" ? undefined : value));

function joined(items: (Written | undefined)[], write: (expressions: string[]) => string): Written | undefined {
  return isDefined(items)
    ? { expression: write(items.map(({ expression }) => expression)), needs: items.flatMap(({ needs }) => needs) }
    : undefined;
}

/** Writes what only the cloud knows as data sources that find it. */
export class Lookups {
  private readonly sources = new Map<string, Written | undefined>();
  private readonly found = new Map<string, Found | undefined>();
  private readonly ambiguous = new Map<string, Set<string>>();
  private readonly names: Set<string>;
  private readonly graph: Graph;

  constructor(private readonly analysis: Analysis) {
    this.graph = analysis.graph;
    this.names = new Set(analysis.inputs.root.module.resources.keys());
  }

  /** An expression for a fact. Undefined where it is secret, or has a hole that no lookup fills. */
  write(fact: Fact<Json>): Written | undefined {
    if (fact.kind === "known") return plain(writeInline(fact.value));
    const pieces =
      fact.kind === "unknown" && this.analysis.inputs.engine.has("importIdExpressions") ? fact.pieces : undefined;
    const filled = pieces?.map((piece) => (typeof piece === "string" ? piece : this.fill(piece)));
    if (!filled || !isDefined(filled)) return undefined;
    return {
      expression: writeTemplate(filled),
      needs: filled.flatMap((piece) => (typeof piece === "string" ? [] : piece.needs)),
    };
  }

  /** Whether a lookup finds an instance. */
  finds(address: string): boolean {
    return this.analysis.inputs.engine.has("importIdExpressions") && this.find(address) !== undefined;
  }

  private fill(hole: Hole): Written | undefined {
    if ("scope" in hole) {
      const provider = this.analysis.providers.all().find(({ address }) => address === hole.provider);
      const lookup = provider?.declaration?.scopes?.[hole.scope]?.lookup?.(provider);
      const source = provider && lookup && this.source({ data: lookup.data }, provider, provider.name);
      return source && { ...source, expression: `${source.expression}.${lookup.attribute}` };
    }
    const found = this.find(hole.address);
    const yielded = found?.yields ? found.yields[hole.attribute] : `$.${hole.attribute}`;
    if (!found || typeof yielded !== "string") return undefined;
    if (found.pick) return this.picked(found, found.pick, yielded);
    return { ...found.source, expression: applied(yielded, found.source.expression) };
  }

  /**
   * An attribute of the one item that fits. `one` fails on several, and gives null for none, which no ID may hold. It
   * gets that attribute alone, since its result would be sensitive if any other of the item were.
   */
  private picked({ source, provider }: Found, pick: NonNullable<Lookup["pick"]>, yielded: string): Written | undefined {
    const conditions = Object.entries(pick.where).map(([expression, wanted]) => {
      const value = this.value(wanted, provider);
      return value && { ...value, expression: `${applied(expression, "item")} == ${value.expression}` };
    });
    const condition = joined(conditions, (all) => all.join(" && "));
    if (!condition) return undefined;
    const list = `${source.expression}.${pick.from}`;
    return {
      expression: `one([for item in ${list} : ${applied(yielded, "item")} if ${condition.expression}])`,
      needs: [...source.needs, ...condition.needs],
    };
  }

  private find(address: string): Found | undefined {
    if (this.found.has(address)) return this.found.get(address);
    // Lookups that need each other find nothing.
    this.found.set(address, undefined);
    const path = parseAddress(address);
    const instance = path && this.analysis.runs.intent.instance(path);
    if (!instance || path.resource.mode === "ephemeral") return undefined;
    const resource = this.analysis.views.resource(instance);
    const isData = path.resource.mode === "data";
    const lookup: Search | undefined = isData
      ? copyOfData(instance, resource.provider.declaration?.searchArguments)
      : this.ownLookup(resource);
    const label = [...path.module, path.resource].flatMap(({ name, key }) => [name, key ?? []].flat()).join("_");
    const isOwn = isData && path.module.length === 0 && this.isIndependent(staticAddress(path));
    const { provider } = resource;
    // Many resources share one list, so it is named after none of them.
    const source = isOwn ? plain(address) : lookup && this.source(lookup, provider, lookup.pick ? "list" : label);
    const found = source && { source, yields: lookup?.yields, pick: lookup?.pick, provider };
    this.found.set(address, found);
    return found;
  }

  /** A lookup that two resources share would give one of them the other's object. */
  private ownLookup(resource: ConfiguredResource): Lookup | undefined {
    const lookupOf = (each: Resource): Lookup | undefined => each.declaration?.lookup?.(each.planned, this.graph);
    const shared = remember(this.ambiguous, resource.type, () => {
      const groups = groupBy(this.graph.resources(resource.type), (each) => {
        const lookup = lookupOf(each);
        return lookup && each.provider.address + searchOf(lookup);
      });
      return new Set(
        [...groups.values()].flatMap((group) => (group.length > 1 ? group.map(({ address }) => address) : [])),
      );
    });
    return shared.has(resource.address) ? undefined : lookupOf(resource);
  }

  /** A plan defers a data source that depends on a resource with any pending change, and the id is then unknown. */
  private isIndependent(address: string): boolean {
    const reached = new Set([address]);
    for (const each of reached) for (const next of this.graph.references(each)) reached.add(next);
    return [...reached].every((each) => /^(?:data|var|local)\./.test(each));
  }

  private source(lookup: Search, provider: ConfiguredProvider, label: string): Written | undefined {
    const { identity } = provider;
    // A data source in the root module cannot use a configuration of a child module.
    const body = identity.node.parent || identity.hidden ? undefined : this.body("", lookup, provider);
    if (!body) return undefined;
    const name = formatProviderReference(identity) + formatKey(identity.key);
    const args = {
      ...(name !== providerNameOf({ type: lookup.data }).name && { provider: code(name) }),
      ...body.block.arguments,
    };
    const written = { ...body.block, type: "data", arguments: args };
    const unnamed = writeBlocks([{ ...written, labels: [lookup.data] }]);
    return remember(this.sources, unnamed, () => {
      const earlier = this.inGeneratedFiles().get(withoutLayout(unnamed));
      if (earlier !== undefined) return plain(earlier);
      const own = this.takeName(lookup.data, label);
      const block = { ...written, labels: [lookup.data, own] };
      return { expression: `data.${lookup.data}.${own}`, needs: [...new Set(body.needs), block] };
    });
  }

  /** A name that no data source of the type has yet. */
  private takeName(type: string, label: string): string {
    const isTaken = (name: string): boolean => this.names.has(`data.${type}.${name}`);
    const stem = `import_${label.replace(/[^\w-]+/g, "_").slice(0, 60)}`;
    let name = isTaken(stem) ? `${stem}_${this.names.size}` : stem;
    while (isTaken(name)) name += "_";
    this.names.add(`data.${type}.${name}`);
    return name;
  }

  /** The addresses of the lookups that an earlier run wrote, by their text without the name. */
  private readonly inGeneratedFiles = once(() => {
    const files = this.analysis.inputs.root.module.parsedFiles.filter(({ file }) => isGeneratedFile(file.text));
    const blocks = files.flatMap(({ body }) => body.blocks.filter(({ type }) => type === "data"));
    return new Map(
      blocks.map(({ file, labels, open, close }) => [
        withoutLayout(`data ${quote(labels[0] ?? "")} ${file.text.slice(open, close + 1)}`),
        `data.${labels.join(".")}`,
      ]),
    );
  });

  private body(
    type: string,
    { arguments: args = {}, blocks = {} }: LookupBody,
    provider: ConfiguredProvider,
  ): { block: NewBlock; needs: NewBlock[] } | undefined {
    const set = Object.entries(args).filter(([, value]) => !isAbsent(value));
    const values = set.map(([, value]) => this.value(value, provider));
    const nested = Object.entries(blocks).flatMap(([inner, bodies]) =>
      bodies.map((each) => this.body(inner, each, provider)),
    );
    if (!isDefined(values) || !isDefined(nested)) return undefined;
    const written = set.map(([name], index) => [name, code(values[index]?.expression ?? "")] as const);
    return {
      block: { type, arguments: Object.fromEntries(written), blocks: nested.map(({ block }) => block) },
      needs: [...values, ...nested].flatMap(({ needs }) => needs),
    };
  }

  private value(value: LookupValue, provider: ConfiguredProvider): Written | undefined {
    if (typeof value !== "object") return plain(writeInline(value));
    if ("kind" in value) return this.write(value);
    if (isList(value))
      return joined(
        value.map((item) => this.value(item, provider)),
        (expressions) => writeInline(expressions.map(code)),
      );
    if ("data" in value) {
      const source = this.source(value, provider, "parent");
      return source && { ...source, expression: applied(value.expression, source.expression) };
    }
    const entries = Object.entries(value.map).filter(([, each]) => !isAbsent(each));
    return joined(
      entries.map(([, each]) => this.value(each, provider)),
      (expressions) =>
        writeInline(Object.fromEntries(entries.map(([key], index) => [key, code(expressions[index] ?? "")]))),
    );
  }
}

const isList = (value: LookupValue): value is readonly LookupValue[] => Array.isArray(value);
const isAbsent = (value: LookupValue): boolean =>
  typeof value === "object" && "kind" in value && value.kind === "absent";
