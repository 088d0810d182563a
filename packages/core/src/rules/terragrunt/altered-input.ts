import type { Graph } from "../../model/graph.js";
import { defineRule, type Problem } from "../../pack/rule.js";

function findAlteredInputs(graph: Graph): Problem[] {
  const { unit } = graph;
  if (!unit || !graph.hasImports) return [];
  // Both are common and mostly meant, so they are mentioned only beside a fault that they may explain.
  const hasFault =
    graph.evaluation().failures.length > 0 || graph.requests().some(({ target }) => target.kind === "wrong-key");
  return (hasFault ? unit.alteredInputs() : []).map((input) => {
    const { name, at } = input;
    if (input.kind === "overridden") {
      return {
        message: `${input.by} overrides the input ${name}.`,
        fix: "Set the variable in only one of the two.",
        at,
      };
    }
    return {
      message: `var.${name} has no type, so it gets this input as JSON text.`,
      fix: "Give the variable a type.",
      at,
    };
  });
}

/** An input does not reach its variable as it is written. */
export const alteredInput = defineRule({
  name: "altered-input",
  severity: "info",
  summary: "An input does not reach its variable as it is written",
  why: "Inputs travel as TF_VAR_ environment variables. Any variables file beats them, and only a variable's type makes the engine parse them.",
  graph: findAlteredInputs,
});
