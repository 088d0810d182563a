import type { Fault } from "../model/fault.js";
import type { Graph } from "../model/graph.js";
import type { Problem } from "../pack/rule.js";

/** The graph's faults of one kind, as problems. */
export const faultsOf = (graph: Graph, kind: Fault["kind"]): Problem[] =>
  graph
    .faults()
    .filter((fault) => fault.kind === kind)
    .map(({ message, fix, at, address, chain, unchecked }) => ({
      message,
      fix,
      at,
      address,
      chain,
      severity: unchecked ? "unchecked" : undefined,
    }));
