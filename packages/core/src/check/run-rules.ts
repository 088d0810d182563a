import type { Graph } from "../model/graph.js";
import type { Import } from "../model/import.js";
import type { ProviderConfig } from "../model/provider-config.js";
import type { Pack } from "../pack/pack.js";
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
}

const SEVERITIES: readonly unknown[] = [undefined, "error", "warning", "info", "unchecked"];

/** A visitor's result as a list. It throws on what is no problem, since a rule in JavaScript has no types to stop that. */
export function listOf(problems: Problems): Problem[] {
  const list: readonly unknown[] = Array.isArray(problems) ? problems : [problems];
  return list.filter((each): each is Problem => {
    if (!each) return false;
    const { message, severity } = each as Partial<Problem>;
    if (typeof message === "string" && SEVERITIES.includes(severity)) return true;
    if (each instanceof Promise) each.catch(() => undefined);
    const wrong =
      each instanceof Promise
        ? "a promise, and rules are synchronous"
        : typeof message === "string"
          ? "an unknown severity"
          : "something without a message";
    throw new TypeError(`it returned ${wrong}`);
  });
}

/** Whether a rule visits a resource type. */
export const visitsType = ({ types }: Rule, type: string): boolean =>
  !types || ("test" in types ? type.search(types) >= 0 : types.includes(type));

const UNLESS_IMPORTED = " This holds unless the address is imported already: the state is unseen.";

const importsByType = (graph: Graph): Map<string, Import[]> =>
  groupBy(graph.imports(), ({ resource }) => resource.type);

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
    if (rule.graph)
      this.visit(
        [graph],
        rule.graph,
        () => undefined,
        () => ({}),
      );
    if (rule.import) {
      const imports = rule.types
        ? [...graph.memo(importsByType)].flatMap(([type, each]) => (visitsType(rule, type) ? each : []))
        : graph.imports();
      const suffix = graph.state.status === "unseen" && graph.via === "block" ? UNLESS_IMPORTED : "";
      this.visit(
        imports,
        rule.import,
        providerOf,
        ({ address, idAt, resource }) => ({ address, at: idAt ?? resource.declaredAt }),
        suffix,
      );
    }
    if (rule.resource)
      this.visit(this.ofTypes(graph.resources), rule.resource, providerOf, ({ address, declaredAt }) => ({
        address,
        at: declaredAt,
      }));
    if (rule.stateObject)
      this.visit(this.ofTypes(graph.stateObjects), rule.stateObject, providerOf, ({ address }) => ({ address }));
    if (rule.provider)
      this.visit(
        graph.providers(),
        rule.provider,
        (provider) => provider,
        ({ declaredAt }) => ({ at: declaredAt }),
      );
    if (rule.change) {
      const changes = graph.changes().filter(({ type }) => visitsType(rule, type));
      this.visit(
        changes,
        rule.change,
        ({ before, address }) => (before ?? graph.resource(address))?.provider,
        ({ address }) => ({ address }),
      );
    }
  }

  private ofTypes<T extends { type: string }>(list: (type?: string) => readonly T[]): readonly T[] {
    const { types } = this.rule;
    if (!types) return list();
    return "test" in types
      ? list().filter(({ type }) => visitsType(this.rule, type))
      : types.flatMap((type) => list(type));
  }

  private visit<T>(
    items: readonly T[],
    visitor: (item: T, graph: Graph) => Problems,
    providerOf: (item: T) => ProviderConfig | undefined,
    placeOf: (item: T) => Pick<Problem, "address" | "at">,
    suffix = "",
  ): void {
    const { rule, graph, id } = this;
    const sources = this.pack.provider?.sources;
    const affects = rule.affects?.provider;
    for (const item of items) {
      const provider = sources || affects !== undefined ? providerOf(item) : undefined;
      if (
        provider &&
        (sources?.includes(provider.source) === false ||
          (affects !== undefined && provider.version.meets(affects) === "none"))
      )
        continue;
      try {
        const result = visitor.call(rule, item, graph);
        if (!result) continue;
        for (const each of listOf(result)) {
          const { address, at } = placeOf(item);
          const problem = withinVersions(affects, provider, {
            ...each,
            address: each.address ?? address,
            at: each.at ?? at,
          });
          const severity = problem?.severity ?? rule.severity;
          const isQualified = suffix !== "" && (severity === "error" || severity === "warning");
          if (problem)
            this.found.push({
              id,
              rule,
              problem: isQualified ? { ...problem, message: problem.message + suffix } : problem,
            });
        }
      } catch (error) {
        if (isInputError(error) || isStackOverflow(error)) throw error;
        const { address } = placeOf(item);
        this.failure ??= {
          rule: id,
          message: `The rule ${id} threw${address === undefined ? "" : ` on ${address}`}: ${String(error)}`,
        };
      }
    }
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
