import type { Doubt, Evaluation } from "../model/evaluation.js";
import { withheldBy } from "../run/root-variable.js";
import type { Run } from "../run/run.js";
import { sentence } from "../source/sentence.js";
import { once } from "../source/once.js";
import type { Span } from "../source/span.js";
import { contradictedMoves } from "./contradicted-moves.js";
import { EngineWalk } from "./engine-walk.js";
import type { World } from "./world.js";

/** What an evaluation has where there is nothing to import, and so nothing to stop. */
export const NOTHING_EVALUATED: Evaluation = {
  failures: [],
  unknownExpansions: [],
  missingVariables: [],
  undeclaredVariables: [],
  contradictedMoves: [],
};

/** Evaluates all that the engine evaluates for the job, and returns what would stop it. */
function walk(world: World, run: Run = world.engineRun()) {
  const { engine } = world.inputs;
  const { isCommand } = run.viewpoint;
  const walker = new EngineWalk(run);
  // Before 0.13 the command knows no module instances, and 0.11 evaluates only what its providers use.
  const modules = !isCommand || engine.has("commandExpandsModules") ? run.modules() : [run.root];
  if (!isCommand || engine.has("commandEvaluatesState")) for (const module of modules) walker.module(module);
  const moves = isCommand ? [] : contradictedMoves(world, modules);
  return { expansions: walker.unknownExpansions, moves, failures: [...run.failures.values()] };
}

/** The first thing that is proven to stop a run, as a sentence. */
export function firstObstacle(world: World, run: Run): string | undefined {
  const { expansions, failures } = walk(world, run);
  const lacking = expansions.find(({ fact, remote }) => fact.to === "engine" && !remote);
  if (lacking) return `The ${lacking.repetition} of ${lacking.address} is not known: ${lacking.fact.because}.`;
  return failures[0] && sentence(failures[0].message);
}

/** The places that stop the engine whatever overrides the variables' defaults. Undefined where nothing can. */
function placesWithoutDefaults(world: World): Set<Span> | undefined {
  const withoutDefaults = world.wary();
  if (!withoutDefaults) return undefined;
  const { expansions, moves, failures } = walk(withoutDefaults);
  const proven = expansions.filter(({ fact }) => fact.to === "engine");
  return new Set([...proven, ...moves, ...failures].map(({ at }) => at));
}

function undeclaredVariables({ inputs }: World): string[] {
  const { assignments, root, engine, options, terragrunt } = inputs;
  const isAllInSight = !options.pipeline && !terragrunt && root.module.diagnostics.length === 0;
  if (!isAllInSight || !engine.has("modernSyntax")) return [];
  return [...assignments.values].flatMap(([name, { source }]) =>
    source === "-var" && !root.module.variables.has(name) ? name : [],
  );
}

/** What the engine meets while it evaluates the configuration for the job. */
export function evaluateForEngine(world: World): Evaluation {
  const { expansions, moves, failures } = walk(world);
  const proven = once(() => placesWithoutDefaults(world));
  const doubtAt = (at: Span): Doubt | undefined => {
    // We do not work out what the addresses of `-target` depend on.
    if (world.job.targets?.length) return "targets";
    return proven()?.has(at) === false ? "defaults" : undefined;
  };
  const remoteVariables = world.via === "command" ? world.inputs.remote?.variables : undefined;
  return {
    failures: failures.map(({ message, at, code }) => ({ message, at, code, doubt: doubtAt(at) })),
    unknownExpansions: expansions.map((each) => ({
      ...each,
      doubt: each.fact.to === "engine" && !each.remote ? doubtAt(each.at) : undefined,
    })),
    missingVariables: [...world.engineRun().missingVariables].map((at) => {
      const name = at.labels[0] ?? "";
      return { name, at, withheldBy: withheldBy(remoteVariables, name) };
    }),
    undeclaredVariables: undeclaredVariables(world),
    contradictedMoves: moves.map((each) => ({ ...each, doubt: doubtAt(each.at) })),
  };
}
