import type { Graph } from "../model/graph.js";
import type { StateObject } from "../model/resource.js";
import type { Subject } from "../model/subject.js";

/** The name of an object in state, for a message. */
export const describeHolder = ({ address, status }: StateObject): string =>
  status === "deposed" ? `a deposed object of ${address}` : address;

/** Why the next apply destroys an object, as a relative clause. */
export function whyDestroyed(holder: StateObject, graph: Graph): string {
  if (holder.status === "deposed") return "which an earlier apply replaced and failed to destroy";
  if (holder.status === "tainted") return "which is tainted";
  return graph.resource(holder.address) ? "which is to be replaced" : "which has left the configuration";
}

/** How to hand an object to `heir` when state holds it under an address where it would be destroyed. */
export function keepHolder(holder: StateObject, heir: Subject, graph: Graph): string {
  const { engine } = graph;
  const { address } = holder;
  const stateRm = `\`${engine.command} state rm\` on ${address}`;
  if (holder.status === "deposed") {
    // No command drops a deposed object alone.
    const again = graph.stateObject(address) ? ` That drops its current object too, so import that one again.` : "";
    return `Before you apply, run ${stateRm}, which destroys nothing.${again}`;
  }
  if (graph.resource(address)) return `Before you apply, run ${stateRm}, which destroys nothing.`;
  if (holder.type === heir.type && engine.has("movedBlocks")) {
    const untaint = holder.status === "tainted" ? `Run \`${engine.commandFor("untaint")}\` on ${address}. ` : "";
    return `${untaint}Drop the import, and rename it with a moved block that has from = ${address} and to = ${heir.address}.`;
  }
  // Few providers can move an object between two types, and a removed block cannot name one instance.
  return engine.has("removedLifecycle") && !address.includes("[")
    ? `Keep the import, and add a removed block that has from = ${address} and lifecycle { destroy = false }.`
    : `Keep the import, and before you apply run ${stateRm}, which destroys nothing.`;
}
