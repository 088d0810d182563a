import type { ContradictedMove } from "../model/evaluation.js";
import type { Graph } from "../model/graph.js";
import type { Problem } from "../pack/rule.js";
import { unlessInDoubt } from "./in-doubt.js";

/** It is a fault of the import block where one names the source, and otherwise of the configuration at large. */
export function describeContradictedMove({ from, at, doubt }: ContradictedMove, graph: Graph): Problem {
  const problem = {
    message: `A moved block takes ${from} away, and the configuration still declares it, so the plan stops.`,
    why: "A moved block says that an address is no longer in use. The engine refuses it while that address is declared.",
    fix: "Delete the moved block, or what it moves from.",
    at,
  };
  return unlessInDoubt(problem, doubt, graph);
}
