import type { Doubt } from "../model/evaluation.js";
import type { Graph } from "../model/graph.js";
import type { Problem } from "../pack/rule.js";

/** A problem that rests on something out of sight is no proven fault, but something that could not be checked. */
export function unlessInDoubt(problem: Problem, doubt: Doubt | undefined, graph: Graph): Problem {
  if (doubt === undefined) return problem;
  if (doubt === "targets") return { ...problem, severity: "unchecked", fix: "Check without -target." };
  return {
    ...problem,
    severity: "unchecked",
    message: `With the variables' defaults: ${problem.message}`,
    fix: graph.remote ? "Pass --remote-vars FILE." : "Pass the variables that the pipeline uses.",
  };
}
