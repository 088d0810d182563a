import type { Graph } from "../../model/graph.js";
import { defineRule, type Problem } from "../../pack/rule.js";
import { listed } from "../../source/wording.js";

const MOST_NAMED = 6;

function findSharedImports(graph: Graph): Problem[] {
  const { unit } = graph;
  if (!unit || graph.via !== "block") return [];
  return graph.importBlocks().flatMap((each): Problem[] => {
    // A `for_each` can switch it off, and an ID that is worked out can differ between the units.
    if (each.forEach || each.id?.kind !== "literal") return [];
    const units = unit.unitsThatRun(each.block.file.path);
    const [request] = each.requests();
    if (units.length < 2 || !request || request.existing) return [];
    const names = listed(
      units.slice(0, MOST_NAMED).map(({ directory }) => directory),
      units.length,
    );
    return [
      {
        message: `${units.length} units run this import block, all with one ID: ${names}.`,
        address: request.address,
        at: each.block,
      },
    ];
  });
}

/** An import block with a fixed ID lies in a module that several units use. */
export const sharedImport = defineRule({
  name: "shared-import",
  // The units may have an account each, where one ID names different objects.
  severity: "info",
  summary: "Every unit that uses the module runs its import block",
  why: "An import block in a shared module runs in each unit. The others fail to find the object, or adopt it too and plan to change it.",
  fix: "Move it to an imports.tf beside the terragrunt.hcl that it is meant for, or give it a for_each over an input.",
  links: ["https://github.com/gruntwork-io/terragrunt/issues/3477"],
  graph: findSharedImports,
});
