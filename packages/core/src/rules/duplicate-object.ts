import { valueOf } from "../model/fact.js";
import type { Graph } from "../model/graph.js";
import type { Import } from "../model/import.js";
import type { StateObject } from "../model/resource.js";
import { defineRule, type Problem } from "../pack/rule.js";
import { groupBy } from "../source/group-by.js";
import { remember } from "../source/once.js";
import { importedObject, isSameObject, storedObject, type ObjectKey } from "./object-key.js";

/** Objects of one name in more places than this are not compared any further, which keeps the rule linear. */
const MOST_NAMESAKES = 100;

function indexOf<T>(items: readonly T[], keyOf: (item: T) => ObjectKey | undefined) {
  const keyed = new Map<T, ObjectKey | undefined>();
  for (const item of items) keyed.set(item, keyOf(item));
  const byName = groupBy(items, (item) => keyed.get(item)?.name);
  const sameAs = (key: ObjectKey | undefined): T[] =>
    (byName.get(key?.name ?? "") ?? []).slice(0, MOST_NAMESAKES).filter((item) => {
      const other = keyed.get(item);
      return key !== undefined && other !== undefined && (key === other || isSameObject(key, other));
    });
  return { keyed, sameAs };
}

const importIndex = (graph: Graph) => indexOf(graph.imports(), (target) => importedObject(target, graph));
const stateIndexes = () => new Map<string, ReturnType<typeof indexOf<StateObject>>>();
const stateIndex = (graph: Graph, type: string) =>
  remember(graph.memo(stateIndexes), type, () => indexOf(graph.stateObjects(type), storedObject));

function againstState(target: Import, holder: StateObject, graph: Graph): Problem | undefined {
  const fate = holder.fate();
  if (fate === "forgotten") return undefined;
  const move = `a moved block that has from = ${holder.address} and to = ${target.address}`;
  if (fate !== "destroyed") {
    return {
      message: `State holds this object already, as ${holder.address}. Two addresses would manage it, and destroying either deletes it.`,
    };
  }
  const when =
    graph.via === "block"
      ? "One plan imports the object and destroys it."
      : "The next plan destroys the object under that address.";
  return {
    message: `State holds this object already, as ${holder.address}, which has left the configuration. ${when}`,
    fix: `Do not import it. Rename it with ${move}, then plan.`,
  };
}

/** An object in state under two addresses, of which one is about to be destroyed. */
function damagedState(graph: Graph): Problem[] {
  const nameOf = (object: StateObject): string | undefined => {
    const id = valueOf(object.get("id"));
    return id === undefined ? undefined : `${object.type} ${id}`;
  };
  const suspects = [...groupBy(graph.stateObjects(), nameOf).values()].filter(
    (group) => group.length > 1 && group[0].declaration?.id,
  );
  return suspects.flatMap((group) => {
    const { keyed, sameAs } = indexOf(group, storedObject);
    return group.flatMap((object): Problem[] => {
      const kept =
        object.fate() === "destroyed" ? sameAs(keyed.get(object)).find((other) => other.fate() === "kept") : undefined;
      if (!kept) return [];
      const message = `State holds one object as ${object.address} and as ${kept.address}. The first has left the configuration, so the next apply destroys the object.`;
      return [
        {
          address: object.address,
          message,
          fix: `Run \`${graph.engine.command} state rm\` on ${object.address} first.`,
        },
      ];
    });
  });
}

/** One object gets two addresses. */
export const duplicateObject = defineRule({
  name: "duplicate-object",
  severity: "warning",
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
  import(target, graph) {
    const { keyed, sameAs } = graph.memo(importIndex);
    const key = keyed.get(target);
    const first = sameAs(key)[0];
    if (first && first.address !== target.address) {
      return {
        message: `The same object is imported as ${first.address} too.`,
        chain: [{ text: `the import of ${first.address}`, at: first.idAt }],
      };
    }
    const holders = graph.state.status === "read" ? stateIndex(graph, target.resource.type).sameAs(key) : [];
    const holder = holders.find(({ address }) => address !== target.address);
    return holder && againstState(target, holder, graph);
  },
});
