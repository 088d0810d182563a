import type { Graph } from "../../model/graph.js";
import { defineRule } from "../../pack/rule.js";
import type { Span } from "../../source/span.js";
import { listed } from "../../source/wording.js";

/** An import that several units make with one ID. */
export interface SharedImport {
  readonly address: string;
  readonly at: Span;
  /** The folders of the units. */
  readonly units: readonly string[];
}

export const HOW_TO_UNSHARE =
  "Move it to an imports.tf beside the terragrunt.hcl that it is meant for, or give it a for_each over an input. In a stack, only the for_each can tell the copies of a unit apart.";

export function findSharedImports(graph: Graph): SharedImport[] {
  const { unit } = graph;
  if (!unit || graph.via !== "block") return [];
  return graph.importBlocks().flatMap((each) => {
    // A `for_each` can switch it off, and an ID that is worked out can differ between the units.
    if (each.forEach || each.id?.kind !== "literal") return [];
    const units = unit.unitsThatRun(each.block.file.path).map(({ directory }) => directory);
    const [request] = each.requests();
    return units.length < 2 || !request || request.existing ? [] : { address: request.address, at: each.block, units };
  });
}

/** An import block with a fixed ID lies in a module that several units use. */
export const sharedImport = defineRule({
  name: "shared-import",
  // The units may have an account each, where one ID names different objects.
  severity: "info",
  summary: "Every unit that uses the module runs its import block",
  why: "An import block in a shared module runs in each unit. The others fail to find the object, or adopt it too and plan to change it.",
  fix: HOW_TO_UNSHARE,
  links: ["https://github.com/gruntwork-io/terragrunt/issues/3477"],
  graph: (graph) =>
    graph.memo(findSharedImports).map(({ address, at, units }) => ({
      message: `${units.length} units run this import block, all with one ID: ${listed(units)}.`,
      address,
      at,
    })),
});
