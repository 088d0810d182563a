import type { ImportBlock } from "../model/declarations.js";
import { holds } from "../model/fact.js";
import type { Graph } from "../model/graph.js";
import type { ImportRequest } from "../model/import-request.js";
import { defineRule } from "../pack/rule.js";
import { namesOtherObject } from "./names-other-object.js";

/** How far one instance of an import block has come. */
export type Progress = "imported" | "pending" | "tainted" | "other-object" | "unknown-address";

/** Whether state holds the object of an import, at its address or where a `moved` block takes that. */
export function progressOf(request: ImportRequest, graph: Graph): Progress {
  const { address, existing, id, repetition, target, unknownAddress } = request;
  if (repetition === "unknown" || unknownAddress) return "unknown-address";
  const movedTo = target.kind === "missing" ? target.movedTo : undefined;
  const object = movedTo === undefined ? existing : graph.stateObject(movedTo);
  // A plan's prior state holds the objects that the plan has yet to import.
  if (!object || graph.change(movedTo ?? address)?.importing) return "pending";
  if (object.status === "tainted") return "tainted";
  return holds(id, (text) => text !== "" && namesOtherObject(text, object) === true) ? "other-object" : "imported";
}

function isFinished(block: ImportBlock, graph: Graph): boolean {
  if (block.node.parent) return false;
  const requests = block.requests();
  return requests.length > 0 && requests.every((request) => progressOf(request, graph) === "imported");
}

/** Import blocks that have done their work. The note names no block, so that all environments give the same one. */
export const leftoverImport = defineRule({
  name: "leftover-import",
  severity: "info",
  summary: "An import block has done its work, and can be removed",
  why: "The engine skips an import block whose object is in state, and still reads the data sources behind its ID. Such a lookup stops every plan once it finds nothing, as when a tag changes.",
  fix: "Run `tfcustoms prune`, which removes a block once the state of every environment holds its objects.",
  graph: (graph) =>
    graph.state.status === "read" &&
    graph.importBlocks().some((block) => isFinished(block, graph)) && {
      message: "Some import blocks have done their work: this state holds their objects.",
    },
});
