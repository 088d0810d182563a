import type { Shell } from "../../address/shell.js";
import { findMissing } from "../../imports/find-target.js";
import type { Analysis } from "../../analysis/analysis.js";
import type { Inputs } from "../../load/inputs.js";
import { listed } from "../../source/wording.js";
import { groupBy } from "../../source/group-by.js";
import { joinPath } from "../../source/path.js";
import { fileAndLine } from "../../source/span.js";
import type { State, StoredInstance } from "../../state/state.js";
import { folderToEnter, inWorkspace, writeCommand, type CommandSite } from "../engine-commands.js";
import { code, writeBlocks, type NewBlock } from "../../edit/write-hcl.js";
import { brokenReferences } from "./broken-references.js";
import { findDepartures, type Departure } from "./departures.js";
import { editBlock } from "./edit-block.js";
import type { OldRoot } from "./old-root.js";
import type { OldSide, OldSideEdit } from "./old-side.js";
import { whyShared } from "./shared-files.js";

/** What the old side's advice is made from. */
export interface Handover {
  readonly newSide: Inputs;
  readonly oldRoot: OldRoot;
  readonly state: State;
  /** The objects that the new side takes over. */
  readonly leaving: ReadonlySet<StoredInstance | undefined>;
  readonly shell: Shell;
  /** The checked directory, from where the commands are run. */
  readonly chdir: string;
}

type Advice = Omit<OldSide, "staying" | "lacking">;

const removedBlock = (address: string): NewBlock => ({
  type: "removed",
  arguments: { from: code(address) },
  blocks: [{ type: "lifecycle", arguments: { destroy: false } }],
});

/** A plan needs an object's provider configuration even to forget it, and a call takes its own along. */
const takesProviderAlong = ({ address, isCall, objects }: Departure): boolean =>
  isCall && objects.some(({ provider }) => provider.startsWith(`${address}.`));

/** The addresses in state that the old configuration is about to change, by which no edit can be named. */
function pendingMoves(analysis: Analysis | undefined): string[] {
  const moved = analysis?.state.moved().instances ?? [];
  return (
    analysis?.state.stored().instances.flatMap(({ text }, index) => (moved[index]?.text === text ? [] : text)) ?? []
  );
}

/** Objects whose block was deleted too early: nothing takes them over, and nothing keeps them. */
function doomedWarning({ oldRoot: { analysis }, state, leaving }: Handover): string[] {
  const isDoomed = (object: StoredInstance): boolean =>
    object.address.resource.mode === "managed" &&
    !leaving.has(object) &&
    analysis !== undefined &&
    findMissing(analysis, object.address, false)?.kind === "missing" &&
    !analysis.state.isForgotten(object.address);
  const doomed = state.instances.filter(isDoomed).map(({ text }) => text);
  if (doomed.length === 0) return [];
  return [
    `The old configuration has no block for ${listed(doomed)}, which the new side does not take over. Its next apply DESTROYS that, unless you put the block back.`,
  ];
}

/** Each file's edits from its last line to its first, so that making one leaves the others' line numbers right. */
function bottomUp(edits: readonly OldSideEdit[]): OldSideEdit[] {
  const byFile = groupBy(edits, ({ file = "" }) => file);
  return [...byFile.values()].flatMap((some) => some.sort((a, b) => (b.line ?? 0) - (a.line ?? 0)));
}

function siteOf({ oldRoot: { engine, analysis, workspace }, newSide, shell, chdir }: Handover): CommandSite {
  // The default workspace needs naming only where another may be selected.
  const hasOthers =
    analysis && newSide.files.list(joinPath(analysis.inputs.root.module.directory, "terraform.tfstate.d"));
  const isImplied = workspace === "default" && !hasOthers && !newSide.options.env?.TF_WORKSPACE;
  const directory = analysis ? joinPath(chdir, analysis.inputs.root.module.directory) : ".";
  return { engine, shell, directory, workspace: isImplied ? undefined : workspace };
}

/** The steps by which the old side lets go, for its own engine and its own files. */
export function letGo(handover: Handover): Advice {
  const { newSide, oldRoot, state, leaving } = handover;
  const { engine, analysis } = oldRoot;
  const site = siteOf(handover);
  const nothing: Advice = {
    root: analysis?.inputs.root.module.directory ?? null,
    engine: engine.name,
    commands: [],
    runInOldRoot: !analysis || folderToEnter(site) !== undefined,
    hcl: "",
    edits: [],
    unquotable: [],
    warnings: [],
  };
  const pending = pendingMoves(analysis);
  if (pending.length > 0) {
    const warning = `The old configuration is about to move ${listed(pending)}. Apply that first, and run this again with the new state to learn how the old side lets go.`;
    return { ...nothing, warnings: [warning] };
  }

  const objects = [...state.instances, ...state.deposed].filter(({ address }) => address.resource.mode === "managed");
  const departures = findDepartures(objects, (object) => leaving.has(object), analysis?.inputs.root);
  const sharedBecause = whyShared(analysis?.inputs, newSide);
  const blocks: NewBlock[] = [];
  const forgotten: string[] = [];
  const renumbered: (readonly string[])[] = [];
  const edits: OldSideEdit[] = [];
  const changed: Departure[] = [];
  for (const departure of departures) {
    const { address, keys, declared, instances } = departure;
    if (!declared && analysis?.state.isForgotten(departure.objects[0].address)) continue;
    const change = editBlock(departure, analysis, sharedBecause(departure));
    const isByHand = change.edit?.action === "by-hand";
    // Terraform destroys the object of a block without `destroy = false`, which OpenTofu takes only from 1.10.
    const fitsBlock = !keys && !isByHand && engine.has("removedLifecycle") && !takesProviderAlong(departure);
    if (fitsBlock) blocks.push(removedBlock(address));
    else for (const instance of instances) forgotten.push(instance);
    for (const move of change.renumbered) renumbered.push(move);
    if (change.edit) edits.push({ address, ...change.edit, ...(declared && fileAndLine(declared.block)) });
    if (!isByHand) changed.push(departure);
  }

  const words = [...forgotten.map((each) => ["rm", each]), ...renumbered.map((move) => ["mv", ...move])];
  const commands = words.map((each) => writeCommand(site, ["state", ...each]));
  const unquotable = words.flatMap(([, address = ""], index) => (commands[index] === undefined ? address : []));
  const warnings = doomedWarning(handover);
  if (unquotable.length > 0) return { ...nothing, unquotable, warnings };
  return {
    ...nothing,
    commands: inWorkspace(
      site,
      commands.filter((command) => command !== undefined),
    ),
    hcl: writeBlocks(blocks),
    edits: bottomUp([...edits, ...(analysis ? brokenReferences(analysis, changed) : [])]),
    warnings,
  };
}
