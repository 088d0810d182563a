import type { UnknownExpansion } from "../model/evaluation.js";
import type { Graph } from "../model/graph.js";
import type { Problem } from "../pack/rule.js";
import { unlessInDoubt } from "./in-doubt.js";

/** A `count` or `for_each` that is not known stops the engine if it lacks the value too, and is otherwise unchecked. */
export function describeUnknownExpansion(expansion: UnknownExpansion, graph: Graph): Problem {
  const { address, repetition, at, fact, doubt } = expansion;
  const isCommand = graph.via === "command";
  if (fact.to === "us") {
    return {
      severity: "unchecked",
      message: `The ${repetition} of ${address} could not be worked out: ${fact.because}.`,
      fix: fact.settle,
      at,
      address: isCommand ? undefined : address,
    };
  }
  const who = isCommand ? "The import command evaluates the whole configuration, and stops" : "The plan stops";
  const message = `${who} at the ${repetition} of ${address}: ${fact.because}.`;
  return unlessInDoubt({ message, fix: fact.settle, at, chain: expansion.chain() }, doubt, graph);
}
