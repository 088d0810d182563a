import type { Graph } from "../../model/graph.js";
import type { UnitFault } from "../../model/unit.js";
import type { Problem } from "../../pack/rule.js";

/** What stops Terragrunt, of one kind. With no import in sight it is only unchecked, since it may hide one. */
export function faultsOf({ unit, hasImports }: Graph, kind: UnitFault["kind"]): Problem[] {
  if (!unit || (!hasImports && kind !== "configuration")) return [];
  const isFinding = hasImports && !unit.isTemplate;
  return unit.faults.flatMap(({ message, fix, at, ...fault }): Problem[] => {
    if (fault.kind !== kind) return [];
    if (isFinding || fault.isAboutImport) return [{ message, fix, at }];
    return [{ severity: "unchecked", message: `The rest of a unit, since Terragrunt stops here: ${message}`, fix, at }];
  });
}
