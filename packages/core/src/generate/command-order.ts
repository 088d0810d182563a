import { formatAddress, staticAddress, type Address } from "../address/address.js";
import { firstObstacle } from "../graph/evaluation.js";
import { findTarget } from "../imports/find-target.js";
import type { Analysis } from "../analysis/analysis.js";
import type { Graph } from "../model/graph.js";
import type { Candidate } from "./candidates.js";

/** Simulated commands times instances. Each simulation evaluates the whole configuration. */
const BUDGET = 60_000;

/** Commands in an order that works. */
export interface Order<C> {
  readonly ordered: C[];
  /** Those that the command refuses in any order that we found, with what stops it. */
  readonly stuck: readonly { readonly candidate: Candidate; readonly because: string }[];
  /** False where the budget ran out, and the rest is only in the order of dependency. */
  readonly proven: boolean;
}

/** Each resource after those that it refers to. */
function byDependency<C extends Candidate>(graph: Graph, candidates: readonly C[]): C[] {
  const ranks = new Map<string, number>();
  const entered = new Set<string>();
  const stack = candidates.map(({ path }) => staticAddress(path)).reverse();
  for (let top = stack.at(-1); top !== undefined; top = stack.at(-1)) {
    if (entered.has(top)) {
      if (!ranks.has(top)) ranks.set(top, ranks.size);
      stack.pop();
    } else {
      entered.add(top);
      for (const next of graph.references(top)) if (!entered.has(next)) stack.push(next);
    }
  }
  const rankOf = new Map(candidates.map((each) => [each, ranks.get(staticAddress(each.path)) ?? 0]));
  return [...candidates].sort((a, b) => (rankOf.get(a) ?? 0) - (rankOf.get(b) ?? 0));
}

/** Runs the command for `target` once `done` are in state: what stops it, and which resources it looked at. */
function simulate(
  analysis: Analysis,
  done: readonly Address[],
  target?: Address,
): { obstacle: string | undefined; consulted: ReadonlySet<string> } {
  const { engine } = analysis.inputs;
  const { run, consulted } = analysis.runs.commandAfter(
    target && engine.has("commandExpandsModules") ? [...done, target] : done,
  );
  const providers = engine.has("commandExpandsModules") ? analysis.providers.expandAll(analysis.providers.used()) : [];
  const [lacking] = providers.flatMap((provider) =>
    provider
      .unknownIn(run)
      .flatMap(({ fact }) =>
        fact.to === "engine" ? `The provider ${provider.name} is not known: ${fact.because}.` : [],
      ),
  );
  const isHidden =
    target && engine.has("commandWalksPlanGraph") && findTarget(analysis, run, target, false).kind === "wrong-key";
  return {
    obstacle:
      lacking ??
      firstObstacle(analysis, run) ??
      (isHidden ? "Its key comes from an instance that is not in state." : undefined),
    consulted,
  };
}

const resourceOf = ({ path }: Candidate): string =>
  formatAddress({ module: path.module, resource: { ...path.resource, key: undefined } });

/** The command evaluates the whole configuration against state alone, so it works only for some orders, or for none. */
export function orderCommands<C extends Candidate>(analysis: Analysis, candidates: readonly C[]): Order<C> {
  const { graph } = analysis;
  let pending = byDependency(graph, candidates);
  const ordered: C[] = [];
  const cost = Math.max(1, graph.resources().length);
  for (let budget = BUDGET; pending.length > 0;) {
    const done = ordered.map(({ path }) => path);
    const { obstacle, consulted } = simulate(analysis, done);
    // Importing a resource that nothing looks at changes nothing for the next command.
    const matters = pending.filter((each) => consulted.has(resourceOf(each)));
    if (matters.length === 0 && obstacle === undefined)
      return { ordered: [...ordered, ...pending], stuck: [], proven: true };

    let because = obstacle;
    const next = matters.find(({ path }) => {
      budget -= 2 * cost;
      if (budget < 0) return false;
      const stops = simulate(analysis, done, path).obstacle;
      because ??= stops;
      return stops === undefined;
    });
    if (budget < 0) return { ordered: [...ordered, ...pending], stuck: [], proven: false };
    if (!next) {
      const blocked = new Set(obstacle === undefined ? matters : pending);
      const stuck = [...blocked].map((candidate) => ({ candidate, because: because ?? "" }));
      return { ordered: [...ordered, ...pending.filter((each) => !blocked.has(each))], stuck, proven: true };
    }
    ordered.push(next);
    pending = pending.filter((each) => each !== next);
  }
  return { ordered, stuck: [], proven: true };
}
