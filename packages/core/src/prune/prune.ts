import { formatAddress } from "../address/address.js";
import { quoteWord } from "../address/shell.js";
import { analyse } from "../analysis/analyse.js";
import type { ModuleLoader } from "../config/module-loader.js";
import { planChanges } from "../edit/plan-changes.js";
import type { Remark, Rewrite } from "../edit/rewrite.js";
import { requireSoundInputs } from "../generate/require-sound-inputs.js";
import type { Inputs } from "../load/inputs.js";
import type { Options } from "../load/options.js";
import type { WrittenImport } from "../model/declarations.js";
import { compact } from "../report/report.js";
import type { Document } from "../source/document.js";
import type { Content } from "../source/files.js";
import { InputError } from "../source/input-error.js";
import { remember } from "../source/once.js";
import { fileAndLine, type SourceFile } from "../source/span.js";
import { listed } from "../source/wording.js";
import { whyNeeded, type Judge, type Reason } from "./judge-block.js";
import { mentionedElsewhere } from "./mentioned-elsewhere.js";
import { removalEdits } from "./removal-edits.js";
import { EACH_WORKSPACE, type Served } from "./served-environments.js";
import { servedRuns } from "./served-units.js";
import { unusedLookups } from "./unused-lookups.js";
import { whyNotEditable } from "./why-not-editable.js";

/** What `prune` takes besides the options of the inspection. */
export interface PruneOptions {
  /** The content of each state that is not on disk, by its environment, its workspace or its Terragrunt unit's folder. */
  readonly states?: Readonly<Record<string, Content | Document>> | undefined;
}

/** Says exactly which states to pass. */
function askForStates(served: readonly Served[], { engine, state }: Inputs): Remark {
  const names = served.filter(({ inputs }) => !inputs).map(({ name }) => name);
  const pull = `\`${engine.command} state pull\``;
  if (names.includes(EACH_WORKSPACE)) {
    return {
      message:
        "Nothing was removed, since the root module may serve several workspaces, which cannot be listed offline.",
      fix: `For each workspace in use, save what ${pull} prints there, and pass --state WORKSPACE=FILE.`,
    };
  }
  if (served.length === 1) {
    return {
      message: `Nothing was removed, since the state is unseen: it is in ${state.source}.`,
      fix: `Run \`${engine.command} state pull | tfcustoms prune --state -\`.`,
    };
  }
  const flags = names.map((name) => `--state ${quoteWord(`${name}=FILE`, "bash") ?? "NAME=FILE"}`).join(" ");
  return {
    message: `Nothing was removed, since the state of ${listed(names)} is unseen, and may still need the blocks.`,
    fix: `Save what ${pull} prints in each, and pass ${flags}. If one of these is no environment, list the real ones under "environments" in tfcustoms.config.json.`,
  };
}

function judgeOf(name: string, inputs: Inputs, isAlone: boolean): Judge {
  requireSoundInputs(inputs);
  if (inputs.plan?.errored)
    throw new InputError("The plan failed, so it does not show what is still to be imported. Pass the state instead.");
  return { state: isAlone ? "the state" : `the state of ${name}`, analysis: analyse(inputs, {}) };
}

const remarkOn = ({ block, target }: WrittenImport, reason: Reason): Remark =>
  compact({ ...reason, address: target && formatAddress(target), ...fileAndLine(block) });

/** Removes the import blocks that have done their work in every environment, and the lookups that only they used. */
export function prune(loader: ModuleLoader, options: Options, chosen: Inputs, { states = {} }: PruneOptions): Rewrite {
  requireSoundInputs(chosen);
  const blocks = analyse(chosen, {}).blocks.all();
  if (blocks.length === 0) return { changes: [], done: [], left: [] };
  const served = servedRuns(loader, options, chosen, new Map(Object.entries(states)));
  const judges = served.flatMap(({ name, inputs }) => (inputs ? judgeOf(name, inputs, served.length === 1) : []));
  if (judges.length < served.length) return { changes: [], done: [], left: [askForStates(served, chosen)] };

  const obstacles = new Map<SourceFile, Reason | undefined>();
  const obstacleIn = (file: SourceFile) => remember(obstacles, file, () => whyNotEditable(loader.files, file, chosen));
  const finished: WrittenImport[] = [];
  const left: Remark[] = [];
  for (const each of blocks) {
    const reason = whyNeeded(each.block, judges) ?? obstacleIn(each.block.file);
    if (reason) left.push(remarkOn(each, reason));
    else finished.push(each);
  }

  // Each Terragrunt unit may add files of its own, which refer to the module's lookups.
  const readings = [chosen, ...judges.map(({ analysis }) => analysis.inputs)];
  const everyFile = readings.flatMap(({ root }) => root.module.parsedFiles);
  const files = [...new Map(everyFile.map((each) => [`${each.file.path}\n${each.file.text}`, each])).values()];
  const mentioned = mentionedElsewhere(loader, chosen.root.module);
  const isAllInSight = readings.every(({ unseenFiles }) => !unseenFiles);
  const imports = finished.map(({ block }) => block);
  const unused = unusedLookups(
    files,
    imports,
    ({ item, address }) => isAllInSight && !mentioned.has(address) && !obstacleIn(item.file),
  );

  const edits = removalEdits(files, [...imports, ...unused.map(({ item }) => item)]);
  const { changes, refused } = planChanges(loader.files, [{ edits }], { deleteEmptied: true });
  if (refused[0]) return { changes: [], done: [], left: [{ message: `Nothing was removed: ${refused[0].because}.` }] };
  const holders = judges.length === 1 ? "state holds" : `the states of ${listed(served.map(({ name }) => name))} hold`;
  const done = [
    ...finished.map((each) =>
      remarkOn(each, { message: `Removes the import block, since ${holders} what it imports.` }),
    ),
    ...unused.map(({ item, address }) => ({
      message: "Removes it, since only those import blocks used it.",
      address,
      ...fileAndLine(item),
    })),
  ];
  return { changes, done, left };
}
