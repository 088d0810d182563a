import type { Analysis } from "../../analysis/analysis.js";
import { valueOf } from "../../model/fact.js";
import { listed } from "../../source/wording.js";
import { hasTarget, type Candidate, type OldState, type Selection } from "../candidates.js";
import type { GenerateOptions } from "../generated.js";
import { isTaken } from "../moves.js";
import { letGo } from "./let-go.js";
import { obstacleToHandover } from "./old-object.js";
import { findOldRoot } from "./old-root.js";
import type { OldSide } from "./old-side.js";

/** Whether the object that the new state holds at a candidate's address, or that a block imports, is the old one. */
function isTakenOver(analysis: Analysis, { address, path, subject, id }: Candidate): boolean {
  const { graph } = analysis;
  const held = graph.stateObject(address);
  if (!held) {
    const instance = analysis.runs.intent.instance(path);
    const block = instance ? analysis.blocks.into(instance) : "no";
    return typeof block !== "string" && id.kind === "known" && valueOf(block.knownId()) === id.value;
  }
  // An object that is about to be replaced is no reason to let go of anything.
  if (held.status !== "current") return false;
  if (!held.declaration?.logical) return graph.isSameObject(held, subject) === true;
  // Nothing stands behind such an object, and its `id` may be a secret or the same for all.
  const stored = analysis.state.current().get(address)?.attributes;
  return stored?.id !== undefined && stored.id === valueOf(subject.get("id")) && stored.id !== "none";
}

/** The old side lets go of what is imported now, and of what the new side has already. */
export function handOver(
  analysis: Analysis,
  { candidates, lacking }: Selection,
  old: OldState,
  imports: readonly Candidate[],
  { shell = "bash", chdir = ".", fromRoot }: GenerateOptions,
): OldSide {
  const { graph } = analysis;
  const leaving = new Set(imports.map((each) => each.old));
  const unproven: string[] = [];
  for (const each of candidates) {
    if (!hasTarget(analysis, each) || isTaken(analysis, each) !== "yes") continue;
    const obstacle = obstacleToHandover(each, old.deposed.has(each.old?.text ?? ""), graph);
    if (!obstacle && isTakenOver(analysis, each)) leaving.add(each.old);
    else unproven.push(obstacle ? `${each.address} (${obstacle.because})` : each.address);
  }

  const newSide = analysis.inputs;
  const oldRoot = findOldRoot(newSide, old.document, old.state, fromRoot);
  const advice = letGo({ newSide, oldRoot, state: old.state, leaving, shell, chdir });
  const warning = `The new side has an object or an import for ${listed(unproven)} already, and it is not proven to take over the old one. The old side must keep its own.`;
  return {
    ...advice,
    warnings: unproven.length > 0 ? [...advice.warnings, warning] : advice.warnings,
    staying: candidates.filter((each) => !hasTarget(analysis, each)).map((each) => each.old?.text ?? each.address),
    lacking: lacking.filter((each) => isTaken(analysis, each) === "no").map(({ address }) => address),
  };
}
