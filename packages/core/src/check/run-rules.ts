import type { Graph } from "../model/graph.js";
import type { Import } from "../model/import.js";
import type { ProviderConfig } from "../model/provider-config.js";
import type { Pack } from "../pack/pack.js";
import { hasProblems, listOf, visitsType } from "../pack/problems.js";
import type { Problem, Problems, Rule } from "../pack/rule.js";
import { withinVersions } from "../pack/within-versions.js";
import type { Failure } from "../report/report.js";
import { groupBy } from "../source/group-by.js";
import { isInputError } from "../source/input-error.js";
import { isStackOverflow } from "../source/stack-overflow.js";

/** A problem with its rule, and with the place and address of what was visited filled in. */
export interface Found {
  readonly id: string;
  readonly rule: Rule;
  readonly problem: Problem;
  /** It is about an import block that the engine skips if the unseen state holds its address. */
  readonly mayBeSpent: boolean;
}

const importsByType = (graph: Graph): Map<string, Import[]> =>
  groupBy(graph.imports(), ({ resource }) => resource.type);

/** One kind of thing that a rule visits. */
interface Visit<T> {
  readonly items: readonly T[];
  readonly visitor: (item: T, graph: Graph, options: unknown) => Problems;
  readonly providerOf: (item: T) => ProviderConfig | undefined;
  /** Where a problem lies, unless it says so itself. */
  readonly placeOf: (item: T) => Pick<Problem, "address" | "at">;
  readonly mayBeSpent?: boolean;
}

/** One rule over one graph. */
class RuleRun {
  readonly found: Found[] = [];
  failure: Failure | undefined;
  private readonly id: string;

  constructor(
    private readonly graph: Graph,
    private readonly pack: Pack,
    private readonly rule: Rule,
  ) {
    this.id = `${pack.name}/${rule.name}`;
  }

  run(): void {
    const { graph, rule } = this;
    if (rule.graph) {
      const visitor = (): Problems => rule.graph?.(graph, rule.options);
      this.visit({ items: [graph], visitor, providerOf: () => undefined, placeOf: () => ({}) });
    }
    if (rule.import) {
      this.visit({
        items: this.imports(),
        visitor: rule.import,
        providerOf,
        placeOf: ({ address, idAt, resource }) => ({ address, at: idAt ?? resource.declaredAt }),
        mayBeSpent: graph.state.status === "unseen" && graph.via === "block",
      });
    }
    if (rule.resource) {
      this.visit({
        items: this.ofTypes(graph.resources),
        visitor: rule.resource,
        providerOf,
        placeOf: ({ address, declaredAt }) => ({ address, at: declaredAt }),
      });
    }
    if (rule.stateObject) {
      const items = this.ofTypes(graph.stateObjects);
      this.visit({ items, visitor: rule.stateObject, providerOf, placeOf: ({ address }) => ({ address }) });
    }
    if (rule.provider) {
      this.visit({
        items: graph.providers(),
        visitor: rule.provider,
        providerOf: (provider) => provider,
        placeOf: ({ declaredAt }) => ({ at: declaredAt }),
      });
    }
    if (rule.change) {
      this.visit({
        items: graph.changes().filter(({ type }) => visitsType(rule, type)),
        visitor: rule.change,
        providerOf: ({ before, address }) => (before ?? graph.resource(address))?.provider,
        placeOf: ({ address }) => ({ address }),
      });
    }
  }

  private imports(): readonly Import[] {
    const { graph, rule } = this;
    if (!rule.types) return graph.imports();
    return [...graph.memo(importsByType)].flatMap(([type, imports]) => (visitsType(rule, type) ? imports : []));
  }

  private ofTypes<T extends { type: string }>(list: (type?: string) => readonly T[]): readonly T[] {
    const { types } = this.rule;
    if (!types) return list();
    return "test" in types
      ? list().filter(({ type }) => visitsType(this.rule, type))
      : types.flatMap((type) => list(type));
  }

  /** A rule of a provider's pack, or about some versions, leaves other providers and versions alone. */
  private appliesTo({ source, version }: ProviderConfig): boolean {
    const affected = this.rule.affects?.provider;
    if (this.pack.provider?.sources.includes(source) === false) return false;
    return affected === undefined || version.meets(affected) !== "none";
  }

  private visit<T>({ items, visitor, providerOf, placeOf, mayBeSpent = false }: Visit<T>): void {
    const { rule, graph, id } = this;
    // To find an item's provider takes time, and most rules do not care which it is.
    const needsProvider = this.pack.provider !== undefined || rule.affects !== undefined;
    for (const item of items) {
      const provider = needsProvider ? providerOf(item) : undefined;
      if (provider && !this.appliesTo(provider)) continue;
      try {
        const problems = visitor.call(rule, item, graph, rule.options);
        if (hasProblems(problems))
          for (const problem of listOf(problems)) this.record(problem, placeOf(item), provider, mayBeSpent);
      } catch (error) {
        if (isInputError(error) || isStackOverflow(error)) throw error;
        const { address } = placeOf(item);
        const where = address === undefined ? "" : ` on ${address}`;
        this.failure ??= { rule: id, message: `The rule ${id} threw${where}: ${String(error)}` };
      }
    }
  }

  private record(
    given: Problem,
    place: Pick<Problem, "address" | "at">,
    provider: ProviderConfig | undefined,
    mayBeSpent: boolean,
  ): void {
    const { rule, id } = this;
    const placed = { ...given, address: given.address ?? place.address, at: given.at ?? place.at };
    const problem = withinVersions(rule.affects?.provider, provider, placed);
    if (problem) this.found.push({ id, rule, problem, mayBeSpent });
  }
}

const providerOf = (item: { readonly provider: ProviderConfig }): ProviderConfig => item.provider;

/** The sources of the providers that the configuration, the state or the plan has. */
function sourcesInSight(graph: Graph): Set<string> {
  const planned = graph.changes().flatMap(({ before }) => before ?? []);
  const managed = [...graph.imports(), ...graph.stateObjects(), ...planned];
  return new Set([...graph.providers(), ...managed.map(providerOf)].map(({ source }) => source));
}

/** A lazy pack stays unloaded where its provider does not appear. */
const mayApply = ({ lazySources }: Pack, graph: Graph): boolean =>
  lazySources?.some((source) => graph.memo(sourcesInSight).has(source)) ?? true;

/** Runs every rule that is not switched off. One that throws is reported, and hides no other. */
export function runRules(
  graph: Graph,
  packs: readonly Pack[],
  isOff: (id: string) => boolean,
): { found: Found[]; failures: Failure[] } {
  const runs = packs
    .filter((pack) => mayApply(pack, graph))
    .flatMap((pack) =>
      (pack.rules ?? [])
        .filter(({ name }) => !isOff(`${pack.name}/${name}`))
        .map((rule) => new RuleRun(graph, pack, rule)),
    );
  for (const each of runs) each.run();
  return {
    found: ([] as Found[]).concat(...runs.map(({ found }) => found)),
    failures: runs.flatMap(({ failure }) => failure ?? []),
  };
}
