import { within } from "../address/address.js";
import type { NamedValue } from "../model/declarations.js";
import type { Run } from "../run/run.js";
import { jsonFact } from "../run/facts.js";

/** The variables or the outputs of every module instance of a run. */
export const namedValuesOf = (run: Run, kind: "var" | "output"): NamedValue[] =>
  run.modules().flatMap((scope) => {
    const { variables, outputs } = scope.node.module;
    return [...(kind === "var" ? variables : outputs)].map(([name, declaredAt]) => ({
      address: within(scope.address, `${kind}.${name}`),
      module: scope.address,
      name,
      declaredAt,
      value: () => jsonFact(kind === "var" ? scope.variable(name) : scope.output(name)),
    }));
  });
