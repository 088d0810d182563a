import { valueOf } from "../model/fact.js";
import type { Graph } from "../model/graph.js";
import type { ImportRequest } from "../model/import-request.js";
import { defineRule, type LogSignature, type Problem } from "../pack/rule.js";
import { storedId } from "../objects/object-key.js";
import { namesOtherObject } from "./names-other-object.js";
import { says } from "./says.js";

function judge({ existing, via, id, address, idAt, target }: ImportRequest, { engine }: Graph): Problem | undefined {
  // Here a wrong key decides what the engine does, and core/target-key reports that.
  const failsOnKey = target.kind === "wrong-key" && (via === "block" || engine.has("commandWalksPlanGraph"));
  if (!existing || target.kind === "missing" || failsOnKey) return undefined;
  const replace = `To import another object there, first run \`${engine.command} state rm\` on the address.`;
  if (via === "block" && existing.status === "tainted") {
    return {
      severity: "warning",
      harm: "destroys",
      message: `State holds a tainted object at this address, so the block is skipped, and the next apply destroys that object and makes a new one.`,
      fix: `To keep it, run \`${engine.commandFor("untaint")}\` on the address. ${replace}`,
      address,
      at: idAt,
    };
  }
  if (via === "command") {
    const ifRight =
      existing.status === "tainted"
        ? `run \`${engine.commandFor("untaint")}\` on it, or the next apply replaces it`
        : "there is nothing to do";
    return {
      message: `${address} is in state already, so the command refuses it.`,
      fix: `If it is the right object, ${ifRight}. ${replace}`,
      address,
    };
  }
  if (id.kind !== "known" || id.value === "") return undefined;
  const isOtherObject = namesOtherObject(id.value, existing);
  if (isOtherObject === false) return undefined;
  const held = valueOf(storedId(existing));
  if (isOtherObject === undefined && held === undefined) return undefined;
  const object = held === undefined ? "another object" : JSON.stringify(held);
  return {
    severity: isOtherObject ? "warning" : "info",
    message: `State holds ${object} at this address, so the block is skipped without a word and its ID is never imported.`,
    fix: `${replace} If the block is left over, delete it.`,
    address,
    at: idAt,
  };
}

/** An import to an address that state holds. */
const logs: readonly LogSignature[] = [
  says(
    /^Resource already managed by|Can't import \S.{0,1000}?, would collide/,
    "State holds an object at this address already.",
    "If it is the object that you meant, there is nothing to do. Otherwise run `terraform state rm` on the address first.",
  ),
];

/** The address is taken. */
export const alreadyManaged = defineRule({
  name: "already-managed",
  severity: "error",
  summary: "The address is in state already",
  why: "The command refuses an address that is in state. A block for such an address is skipped, even where its ID names another object.",
  graph: (graph) => graph.requests().map((request) => judge(request, graph)),
  logs,
  inRuns: { stopsCommand: "with-any-id", skipsSilently: () => true, settledBy: "command" },
});
