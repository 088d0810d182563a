import type { Graph } from "../model/graph.js";
import type { ProviderConfig } from "../model/provider-config.js";
import type { Pack } from "../pack/pack.js";
import type { Problem, Problems, Rule } from "../pack/rule.js";
import { withinVersions } from "../pack/within-versions.js";
import type { Failure } from "../report/report.js";
import { groupBy } from "../source/group-by.js";
import { isInputError } from "../source/input-error.js";
import { once } from "../source/once.js";
import { isStackOverflow } from "./refusing.js";

/** A problem with its rule, and with the place and address of what was visited filled in. */
export interface Found {
  readonly id: string;
  readonly rule: Rule;
  readonly problem: Problem;
}

/** A visitor's result as a list. */
export const listOf = (problems: Problems): Problem[] =>
  [problems].flat().filter((problem) => typeof problem === "object");

/** Whether a rule visits a resource type. */
export const visitsType = ({ types }: Rule, type: string): boolean =>
  !types || ("test" in types ? type.search(types) >= 0 : types.includes(type));

const UNLESS_IMPORTED = " This holds unless the address is imported already: the state is unseen.";

class Runner {
  readonly found: Found[] = [];
  readonly failures: Failure[] = [];
  private readonly importsByType;

  constructor(private readonly graph: Graph) {
    this.importsByType = once(() => groupBy(graph.imports(), ({ resource }) => resource.type));
  }

  run(pack: Pack, rule: Rule): void {
    const { graph } = this;
    const id = `${pack.name}/${rule.name}`;
    let failed = false;
    const visit = (
      provider: () => ProviderConfig | undefined,
      defaults: Partial<Problem>,
      call: () => Problems,
      suffix = "",
    ): void => {
      if (pack.provider && !pack.provider.sources.includes(provider()?.source ?? pack.provider.sources[0] ?? ""))
        return;
      const affects = rule.affects?.provider;
      if (affects !== undefined && provider()?.version.meets(affects) === "none") return;
      try {
        const result = call();
        for (const each of result ? listOf(result) : []) {
          const problem = withinVersions(affects, provider(), {
            ...each,
            address: each.address ?? defaults.address,
            at: each.at ?? defaults.at,
          });
          const isFault = problem?.severity !== "unchecked" && (problem?.severity ?? rule.severity) !== "info";
          if (problem)
            this.found.push({
              id,
              rule,
              problem: isFault && suffix ? { ...problem, message: problem.message + suffix } : problem,
            });
        }
      } catch (error) {
        if (isInputError(error) || isStackOverflow(error)) throw error;
        const about = defaults.address === undefined ? "" : ` on ${defaults.address}`;
        if (!failed) this.failures.push({ rule: id, message: `The rule ${id} threw${about}: ${String(error)}` });
        failed = true;
      }
    };
    const ofTypes = <T>(list: (type?: string) => readonly T[], typeOf: (item: T) => string): readonly T[] => {
      const { types } = rule;
      if (!types) return list();
      return "test" in types
        ? list().filter((item) => visitsType(rule, typeOf(item)))
        : types.flatMap((type) => list(type));
    };

    if (rule.graph)
      visit(
        () => undefined,
        {},
        () => rule.graph?.(graph),
      );
    if (rule.import) {
      const suffix = graph.state.status === "unseen" && graph.via === "block" ? UNLESS_IMPORTED : "";
      const imports = (type?: string) =>
        type === undefined ? graph.imports() : (this.importsByType().get(type) ?? []);
      for (const each of ofTypes(imports, ({ resource }) => resource.type)) {
        const defaults = { address: each.address, at: each.idAt ?? each.resource.declaredAt };
        visit(
          () => each.provider,
          defaults,
          () => rule.import?.(each, graph),
          suffix,
        );
      }
    }
    for (const each of rule.resource ? ofTypes(graph.resources, ({ type }) => type) : []) {
      visit(
        () => each.provider,
        { address: each.address, at: each.declaredAt },
        () => rule.resource?.(each, graph),
      );
    }
    for (const each of rule.stateObject ? ofTypes(graph.stateObjects, ({ type }) => type) : []) {
      visit(
        () => each.provider,
        { address: each.address },
        () => rule.stateObject?.(each, graph),
      );
    }
    for (const each of rule.provider ? graph.providers() : []) {
      visit(
        () => each,
        { at: each.declaredAt },
        () => rule.provider?.(each, graph),
      );
    }
    for (const each of rule.change ? graph.changes().filter(({ type }) => visitsType(rule, type)) : []) {
      const provider = (): ProviderConfig | undefined => (each.before ?? graph.resource(each.address))?.provider;
      visit(provider, { address: each.address }, () => rule.change?.(each, graph));
    }
  }
}

/** Runs every rule that is not switched off. One that throws is reported, and hides no other. */
export function runRules(
  graph: Graph,
  packs: readonly Pack[],
  isOff: (id: string) => boolean,
): { found: Found[]; failures: Failure[] } {
  const runner = new Runner(graph);
  for (const pack of packs)
    for (const rule of pack.rules ?? []) if (!isOff(`${pack.name}/${rule.name}`)) runner.run(pack, rule);
  return runner;
}
