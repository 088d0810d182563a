import type { Graph } from "../../model/graph.js";
import type { UnitFault } from "../../model/unit.js";
import type { Problem } from "../../pack/rule.js";

/** What stops Terragrunt, of one kind. With no import in sight it is only unchecked, since it may hide one. */
export function faultsOf({ unit, hasImports }: Graph, kind: UnitFault["kind"]): Problem[] {
  if (!unit || (!hasImports && kind !== "configuration")) return [];
  const severity = hasImports && !unit.isTemplate ? undefined : "unchecked";
  return unit.faults.flatMap((fault) =>
    fault.kind === kind
      ? { message: fault.message, fix: fault.fix, at: fault.at, severity: fault.isAboutImport ? undefined : severity }
      : [],
  );
}
