import { formatKey, type InstanceKey } from "../../address/address.js";
import type { Analysis } from "../../analysis/analysis.js";
import { isUnknown } from "../../run/expansion.js";
import { listed } from "../../source/wording.js";
import { writeInline } from "../../edit/write-hcl.js";
import type { Departure } from "./departures.js";
import type { OldSideEdit } from "./old-side.js";

/** How one block of the old configuration changes. */
export interface BlockEdit {
  /** Undefined where the configuration has been changed already. */
  readonly edit: Pick<OldSideEdit, "action" | "message"> | undefined;
  /** The instances that stay and get a lower index, each from and to, the lowest first. */
  readonly renumbered: readonly (readonly [from: string, to: string])[];
}

const NO_EDIT: BlockEdit = { edit: undefined, renumbered: [] };

function byHand({ instances, declared }: Departure, because: string): BlockEdit {
  const block = declared ? "Leave this block in place" : "Do not delete the block";
  const message =
    `${block}, since ${because}. Switch off ${listed(instances)} alone, by a variable that the call sets or in a ` +
    "copy of the module, and keep every other instance at its address.";
  return { edit: { action: "by-hand", message }, renumbered: [] };
}

/** The keys that the configuration gives a block now, where they are certain. */
function configuredKeys(
  analysis: Analysis | undefined,
  { objects, name, isCall, node }: Departure,
): InstanceKey[] | undefined {
  const [scope] = analysis && node ? analysis.runs.intent.instancesOf(node) : [];
  const call = objects[0].address.module[scope?.path.length ?? 0];
  const expansion = isCall ? scope?.children(call?.name ?? "") : scope?.resource(name)?.instances();
  return expansion && !isUnknown(expansion) ? [...expansion.keys()] : undefined;
}

/** The edit stays within the block, since the collection behind `for_each` may serve other blocks too. */
function dropKeys(
  address: string,
  leaving: readonly string[],
  configured: readonly InstanceKey[] | undefined,
): BlockEdit {
  const present = new Set(configured ?? leaving);
  if (!leaving.some((key) => present.has(key))) return NO_EDIT;
  const filter = `{ for key, value in ALL : key => value if !contains(${writeInline(leaving)}, key) }`;
  const message = `In ${address}, set \`for_each = ${filter}\`, where ALL is the expression that it has now.`;
  return { edit: { action: "drop-instances", message }, renumbered: [] };
}

/** The engine refuses a `moved` block from an index that still exists, so `state mv` closes the gaps. */
function dropIndexes(
  departure: Departure,
  leaving: Set<number>,
  staying: number[],
  count: number | undefined,
): BlockEdit {
  const { address } = departure;
  const inState = [...leaving, ...staying].reduce((most, index) => Math.max(most, index + 1), 0);
  const kept = Array.from({ length: inState }, (_, index) => index).filter((index) => !leaving.has(index));
  const held = new Set(staying);
  const renumbered = kept.flatMap((from, to) =>
    from !== to && held.has(from) ? [[address + formatKey(from), address + formatKey(to)] as const] : [],
  );
  if (count === kept.length) return { edit: undefined, renumbered };
  if (count !== undefined && count !== inState) {
    const message = `The count of ${address} is ${count}, and state has ${inState} instances. Take out ${listed(departure.instances)} alone, and use \`state mv\` for each other instance whose index changes.`;
    return { edit: { action: "by-hand", message }, renumbered: [] };
  }
  const shift =
    `, and write \`${writeInline(kept)}[count.index]\` for each count.index of that block. ` +
    "Where count.index only picks from a list that nothing else uses, you can take the entries out of that list instead";
  const message = `In ${address}, set \`count = ${kept.length}\`${renumbered.length > 0 ? shift : ""}.`;
  return { edit: { action: "drop-instances", message }, renumbered };
}

/** How to take what leaves out of its block, and nothing else. `shared` says why the block must not be edited. */
export function editBlock(departure: Departure, analysis: Analysis | undefined, shared: string | undefined): BlockEdit {
  const { address, isCall, node, declared, keys, isInRepeatedModule } = departure;
  if (node && !declared) return NO_EDIT;
  if (shared !== undefined) return byHand(departure, shared);
  if (!keys) {
    const message = `Delete the block of ${address}.${isCall ? " Leave the module's own files as they are." : ""}`;
    return { edit: { action: "delete", message }, renumbered: [] };
  }
  if (isInRepeatedModule) return byHand(departure, "every instance of its module shares it");

  const configured = configuredKeys(analysis, departure);
  const names = keys.leaving.filter((key) => typeof key === "string");
  if (names.length > 0) return dropKeys(address, names, configured);
  const indexesIn = (some: readonly InstanceKey[]) => some.filter((key) => typeof key === "number");
  return dropIndexes(departure, new Set(indexesIn(keys.leaving)), indexesIn(keys.staying), configured?.length);
}
