import { formatAddress, staticAddress } from "../address/address.js";
import { findTarget } from "../imports/find-target.js";
import { analyse } from "../analysis/analyse.js";
import type { Analysis } from "../analysis/analysis.js";
import type { Graph } from "../model/graph.js";
import type { StateObject } from "../model/resource.js";
import { groupBy } from "../source/group-by.js";
import { hasTarget, select, type Candidate, type IdsOptions, type Selection } from "./candidates.js";
import type { Need } from "./id-entry.js";

/** An object that state holds under an address which has left the configuration, and its new address. */
export interface Move {
  readonly from: string;
  readonly to: string;
}

/** A job as it stands once some objects have moved. */
export interface AfterMoves {
  readonly analysis: Analysis;
  readonly graph: Graph;
  readonly selection: Selection;
  readonly moves: readonly Move[];
}

/** Whether state or an import block has an address. A block whose `for_each` we cannot work out may have it. */
export function isTaken(
  analysis: Analysis,
  { path, address }: Pick<Candidate, "path" | "address">,
): "yes" | "no" | "maybe" {
  if (analysis.state.current().get(address)) return "yes";
  const instance = analysis.runs.intent.instance(path);
  const block = instance ? analysis.blocks.into(instance) : "no";
  return typeof block === "string" ? block : "yes";
}

/** Whether the engine takes a move of an object to a candidate's address. The check of the import explains the rest. */
function canMove(analysis: Analysis, holder: StateObject, { subject, path }: Candidate): boolean {
  // Another `moved` block is about to move an object that state does not hold under this address yet.
  const stored = analysis.state.stored().get(holder.address);
  // A move between two types needs the provider's help, which none of the types that share objects gives.
  if (!stored || holder.type !== subject.type || holder.status !== "current") return false;
  const target = findTarget(analysis, analysis.runs.intent, stored.address, false);
  if (target.kind === "missing") return holder.fate() === "destroyed";
  // Without a key at either end a block moves the whole resource, which must then be gone.
  const namesInstance = stored.address.resource.key !== undefined || path.resource.key !== undefined;
  return target.kind === "wrong-key" && (namesInstance || target.name !== staticAddress(stored.address));
}

/** By the address that holds an object now, the candidate that it belongs to. */
function findHeirs(analysis: Analysis, { candidates }: Selection): Map<string, Candidate> {
  const { graph } = analysis;
  const heirs = new Map<string, Candidate>();
  if (analysis.state.current().instances.length === 0) return heirs;
  for (const candidate of candidates) {
    if (!hasTarget(analysis, candidate) || isTaken(analysis, candidate) !== "no") continue;
    const [holder, another] = graph.holdersOf(candidate.subject);
    if (holder && !another && !heirs.has(holder.address) && canMove(analysis, holder, candidate))
      heirs.set(holder.address, candidate);
  }
  return heirs;
}

/**
 * Finds the instances whose objects state holds under another address, which an import would leave to be destroyed.
 * It takes several rounds, since a child's ID is known only once its parent has moved.
 */
export function findMoves(analysis: Analysis, options: IdsOptions, moves: readonly Move[] = []): AfterMoves {
  const { graph } = analysis;
  const selection = select(analysis, options);
  const heirs = findHeirs(analysis, selection);
  if (heirs.size === 0) return { analysis, graph, selection, moves };

  const { inputs } = analysis;
  const instances = inputs.state.instances.map((stored) => {
    const heir = heirs.get(stored.text);
    return heir ? { ...stored, address: heir.path, text: heir.address } : stored;
  });
  const moved = analyse({ ...inputs, state: { ...inputs.state, instances } }, analysis.job);
  const found = [...heirs].map(([from, { address }]) => ({ from, to: address }));
  return findMoves(moved, options, [...moves, ...found]);
}

/** Points, for an instance without an ID, to an object in state of the same type and name in another module. */
export function possibleMoves(analysis: Analysis): (candidate: Candidate) => Need[] {
  const { graph } = analysis;
  const nameOf = ({ resource }: Candidate["path"]): string => formatAddress({ module: [], resource });
  const byName = groupBy(analysis.state.current().instances, ({ address }) => nameOf(address));
  const orphans = new Map<string, string[]>();
  for (const [name, namesakes] of byName) {
    const gone = namesakes.filter(({ address }) => !analysis.runs.intent.instance(address));
    orphans.set(
      name,
      gone.flatMap(({ text }) => (graph.stateObject(text)?.fate() === "destroyed" ? text : [])),
    );
  }
  return ({ path, address }) => {
    const [from, another] = orphans.get(nameOf(path)) ?? [];
    if (from === undefined || another !== undefined) return [];
    const how = graph.engine.has("movedBlocks") ? "write a moved block" : "use `state mv`";
    return [
      {
        who: "you",
        because: `state holds ${from}, which the next apply destroys`,
        fix: `If ${from} is the object of ${address}, import nothing: ${how} from the one to the other.`,
      },
    ];
  };
}
