import { valueOf } from "../model/fact.js";
import type { Graph } from "../model/graph.js";
import type { Import } from "../model/import.js";
import type { StateObject } from "../model/resource.js";
import { indexByName, withNamesakes } from "../objects/object-index.js";
import { defineRule, type Problem } from "../pack/rule.js";
import { groupBy } from "../source/group-by.js";
import { describeHolder, keepHolder, whyDestroyed } from "./holder-advice.js";

/** Two blocks that may be switched off may well never be on together, so only certain imports count. */
const suspects = (graph: Graph): Set<Import> =>
  withNamesakes(
    graph.imports().filter(({ isCertain }) => isCertain),
    graph,
  );

const suspectsByName = (graph: Graph) => indexByName(graph.memo(suspects), graph);

function importedTwice(target: Import, graph: Graph): Problem | undefined {
  if (!graph.memo(suspects).has(target)) return undefined;
  const namesakes = graph.memo(suspectsByName)(target);
  const first = namesakes.find((other) => other === target || graph.isSameObject(target, other));
  if (!first || first.address === target.address) return undefined;
  return {
    message: `The same object is imported as ${first.address} too.`,
    chain: [{ text: `the import of ${first.address}`, at: first.idAt }],
  };
}

function alreadyInState(target: Import, graph: Graph): Problem | undefined {
  const inState = graph.holdersOf(target);
  if (inState.length === 0) return undefined;
  // A moved block may be about to bring the object to the very address.
  const holders = inState.filter((each) => each.address !== target.address || each.status !== "current");
  const doomed = holders.find((holder) => holder.fate() === "destroyed");
  if (doomed) {
    // A given plan shows the destruction itself, and core/replace-after-import reports that.
    if (graph.change(target.address)?.importing) return undefined;
    const when = graph.via === "block" ? "One plan imports the object and destroys it." : "The next apply destroys it.";
    return {
      harm: "destroys",
      message: `State holds this object already, as ${describeHolder(doomed)}, ${whyDestroyed(doomed, graph)}. ${when}`,
      fix: keepHolder(doomed, target.resource, graph),
    };
  }
  const kept = holders.find((holder) => holder.fate() !== "forgotten");
  return (
    kept && {
      message: `State holds this object already, as ${kept.address}. Two addresses would manage it, and destroying either deletes it.`,
    }
  );
}

/** The objects that may be in state twice. Most states have none, and then no ID needs to be built. */
function possibleDuplicates(graph: Graph): StateObject[] {
  const objects = [...graph.stateObjects(), ...graph.deposedObjects()];
  const byId = groupBy(objects, (object) => {
    const id = valueOf(object.get("id"));
    return object.declaration?.manages?.kind ?? (id && `${object.type} ${id}`);
  });
  return [...byId.values()].filter((group) => group.length > 1).flat();
}

/** An object in state under two addresses, of which one is about to be destroyed. */
function damagedState(graph: Graph): Problem[] {
  return possibleDuplicates(graph).flatMap((object) => {
    const holders = object.fate() === "destroyed" ? graph.holdersOf(object) : [];
    const kept = holders.find((other) => other.fate() === "kept");
    if (!kept) return [];
    return {
      address: object.address,
      harm: "destroys",
      message: `State holds one object as ${kept.address} and as ${describeHolder(object)}, ${whyDestroyed(object, graph)}. The next apply destroys the object.`,
      fix:
        object.status === "deposed"
          ? keepHolder(object, kept, graph)
          : `Run \`${graph.engine.command} state rm\` on ${object.address} first.`,
    };
  });
}

/** One object gets two addresses. */
export const duplicateObject = defineRule({
  name: "duplicate-object",
  severity: "warning",
  summary: "One object would be managed under two addresses",
  why: "The engine never notices that two addresses hold one object. They undo each other's changes, and destroying either deletes it.",
  fix: "Import the object once; elsewhere, refer to that resource or use a data source.",
  example: `resource "aws_cloudwatch_log_group" "app" {
  name = "app"
}

resource "aws_cloudwatch_log_group" "copy" {
  name = "app"
}

import {
  to = aws_cloudwatch_log_group.app
  id = "app"
}

import {
  to = aws_cloudwatch_log_group.copy
  id = "app"
}`,
  graph: damagedState,
  import: (target, graph) => importedTwice(target, graph) ?? alreadyInState(target, graph),
  behind: [{ anyOf: ["core/replace-after-import"], when: ({ notice }) => notice?.code === "destroyed-elsewhere" }],
  inRuns: { importMayPass: true },
  stopsGenerate: true,
});
