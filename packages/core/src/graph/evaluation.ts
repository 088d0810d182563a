import type { Doubt, Evaluation } from "../model/evaluation.js";
import { withheldBy } from "../run/root-variable.js";
import type { Run } from "../run/run.js";
import { sentence } from "../source/sentence.js";
import { once } from "../source/once.js";
import type { Span } from "../source/span.js";
import { contradictedMoves } from "./contradicted-moves.js";
import { EngineWalk } from "./engine-walk.js";
import type { Analysis } from "../analysis/analysis.js";

/** What an evaluation has where there is nothing to import, and so nothing to stop. */
export const NOTHING_EVALUATED: Evaluation = {
  failures: [],
  unknownExpansions: [],
  missingVariables: [],
  undeclaredVariables: [],
  contradictedMoves: [],
};

/** Evaluates all that the engine evaluates for the job, and returns what would stop it. */
function walk(analysis: Analysis, run: Run = analysis.runs.engine()) {
  const { engine } = analysis.inputs;
  const { isCommand } = run.viewpoint;
  const walker = new EngineWalk(run);
  // Before 0.13 the command knows no module instances, and 0.11 evaluates only what its providers use.
  const modules = !isCommand || engine.has("commandExpandsModules") ? run.modules() : [run.root];
  if (!isCommand || engine.has("commandEvaluatesState")) for (const module of modules) walker.module(module);
  const moves = isCommand ? [] : contradictedMoves(analysis, modules);
  return { expansions: walker.unknownExpansions, moves, failures: [...run.failures.values()] };
}

/** The engine evaluates the imports and their provider blocks too, so their failures must be on record. */
function walkWithImports(analysis: Analysis): ReturnType<typeof walk> {
  for (const provider of analysis.graph.providersInUse()) provider.unknownSettings(analysis.via);
  return walk(analysis);
}

/** The first thing that is proven to stop a run, as a sentence. */
export function firstObstacle(analysis: Analysis, run: Run): string | undefined {
  const { expansions, failures } = walk(analysis, run);
  const lacking = expansions.find(({ fact, remote }) => fact.to === "engine" && !remote);
  if (lacking) return `The ${lacking.repetition} of ${lacking.address} is not known: ${lacking.fact.because}.`;
  return failures[0] && sentence(failures[0].message);
}

/** The places that stop the engine whatever overrides the variables' defaults. Undefined where nothing can. */
function placesWithoutDefaults(analysis: Analysis): Set<Span> | undefined {
  const withoutDefaults = analysis.withoutDefaults();
  if (!withoutDefaults) return undefined;
  const { expansions, moves, failures } = walkWithImports(withoutDefaults);
  const proven = expansions.filter(({ fact }) => fact.to === "engine");
  return new Set([...proven, ...moves, ...failures].map(({ at }) => at));
}

function undeclaredVariables({ inputs }: Analysis): string[] {
  const { assignments, root, engine, options, unseenFiles } = inputs;
  const isAllInSight = !options.pipeline && !unseenFiles && root.module.diagnostics.length === 0;
  if (!isAllInSight || !engine.has("modernSyntax")) return [];
  return [...assignments.values].flatMap(([name, { source }]) =>
    source === "-var" && !root.module.variables.has(name) ? name : [],
  );
}

/** What the engine meets while it evaluates the configuration for the job. */
export function evaluateForEngine(analysis: Analysis): Evaluation {
  const { expansions, moves, failures } = walkWithImports(analysis);
  const proven = once(() => placesWithoutDefaults(analysis));
  const doubtAt = (at: Span): Doubt | undefined => {
    // We do not work out what the addresses of `-target` depend on.
    if (analysis.job.targets?.length) return "targets";
    return proven()?.has(at) === false ? "defaults" : undefined;
  };
  const remoteVariables = analysis.via === "command" ? analysis.inputs.remote?.variables : undefined;
  return {
    failures: failures.map(({ message, at, code }) => ({ message, at, code, doubt: doubtAt(at) })),
    unknownExpansions: expansions.map((each) => ({
      ...each,
      doubt: each.fact.to === "engine" && !each.remote ? doubtAt(each.at) : undefined,
    })),
    missingVariables: [...analysis.runs.engine().missingVariables].map((at) => {
      const name = at.labels[0] ?? "";
      return { name, at, withheldBy: withheldBy(remoteVariables, name) };
    }),
    undeclaredVariables: undeclaredVariables(analysis),
    contradictedMoves: moves.map((each) => ({ ...each, doubt: doubtAt(each.at) })),
  };
}
