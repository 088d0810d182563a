import type { Analysis } from "../analysis/analysis.js";
import type { ModuleLoader } from "../config/module-loader.js";
import { addItems } from "../edit/edit-body.js";
import { planChanges } from "../edit/plan-changes.js";
import type { Rewrite } from "../edit/rewrite.js";
import { showing, type Edits } from "../edit/text-edit.js";
import { code } from "../edit/write-hcl.js";
import { loadErrorsOf } from "../load/inputs.js";
import { knownInstances } from "../run/expansion.js";
import { groupBy } from "../source/group-by.js";
import { InputError } from "../source/input-error.js";
import type { Plan } from "../state/parse-plan.js";
import { findDrifts, type Drift } from "./drifts.js";
import { isSame } from "./live-values.js";
import { bundle } from "./proposals.js";
import {
  ignoredRemark,
  mendedRemarks,
  unmendedRemarks,
  outdatedRemark,
  renamedRemark,
  stateOnlyRemarks,
  untriedRemark,
} from "./remarks.js";
import { Search, type Setting } from "./search.js";
import { findSharing } from "./shared-modules.js";
import { Trial } from "./trial.js";

/** The edits that add some arguments of one block to `ignore_changes`, with the drifts that they end. */
interface Ignoring {
  readonly drifts: readonly Drift[];
  readonly edits: Edits;
}

/** `ignore_changes` holds for every instance of a block, so it is added only where each of them needs it. */
function ignorable(drifts: readonly Drift[], { original, whyShared }: Setting): Ignoring[] {
  // The objects of another environment may need the argument.
  if (drifts.length === 0 || original.elsewhere.size > 0) return [];
  const instances = original.run
    .modules()
    .flatMap((module) =>
      [...module.node.module.resources.keys()].flatMap((name) => knownInstances(module.resource(name)?.instances())),
    );
  const instancesByBlock = groupBy(instances, ({ set }) => set.config.block);
  return [...groupBy(drifts, ({ instance }) => instance?.set.config.block)].flatMap(([block, ofBlock]) => {
    const byArgument = [...groupBy(ofBlock, ({ argument }) => argument)];
    const needed = byArgument.filter(([, some]) => some.length === instancesByBlock.get(block)?.length);
    if (needed.length === 0 || whyShared(block) !== undefined) return [];
    const names = needed.map(([argument]) => code(argument));
    const edits = showing("new", addItems(block, "lifecycle.ignore_changes", names));
    return { drifts: needed.flatMap(([, some]) => some), edits };
  });
}

function requirePlan({ inputs }: Analysis): Plan {
  const { plan } = inputs;
  if (!plan)
    throw new InputError("There is no plan to reconcile with. `terraform show -json PLANFILE > plan.json` makes one.");
  if (plan.errored)
    throw new InputError(
      "The plan failed, so it does not show what would change. `tfcustoms explain` says why it failed.",
    );
  const [error] = loadErrorsOf(inputs);
  if (error) throw new InputError(`${error.message}. No file was changed.`, error.at);
  return plan;
}

/** Edits the configuration until the objects that a plan imports are neither updated nor replaced. */
export function reconcile(loader: ModuleLoader, analysis: Analysis): Rewrite {
  const { inputs } = analysis;
  const plan = requirePlan(analysis);
  const trial = new Trial(loader, inputs.options, plan);
  const original = trial.after([]);
  const setting = { files: loader.files, plan, trial, original, whyShared: findSharing(loader, inputs) };
  const drifts = findDrifts(analysis, trial.objects.values(), original.run, original.snapshot);

  const ofFiles = trial.hasFixedVariables ? trial.ofFilesAlone() : undefined;
  const isOutdated = ({ address, argument, kind }: Drift): boolean =>
    kind === "differs" &&
    ofFiles?.get(address)?.has(argument) === true &&
    isSame(ofFiles.get(address)?.get(argument), trial.objects.get(address)?.attributes[argument]);
  const search = new Search(
    setting,
    drifts.filter((drift) => !isOutdated(drift)),
  );
  search.run();

  const mending = bundle([...search.kept.values()]).map(({ edits }) => ({ edits, drifts: [] }));
  const ignoring = ignorable(
    drifts.filter(({ kind }) => kind === "unread"),
    setting,
  );
  const { changes, made } = planChanges(loader.files, [...mending, ...ignoring]);
  const mended = search.goals.filter(({ isMended }) => isMended);
  const ignored = new Set(made.flatMap((each) => each.drifts));
  const untried = drifts.filter((drift) => drift.kind !== "differs" && drift.kind !== "state" && !ignored.has(drift));
  return {
    changes,
    done: [...mendedRemarks(mended), ...[...ignored].map(ignoredRemark)],
    notes: [
      ...mended.flatMap(({ drift }) => (drift.namesObject ? renamedRemark(drift) : [])),
      ...stateOnlyRemarks(drifts.filter(({ kind }) => kind === "state")),
    ],
    left: [
      ...unmendedRemarks(search.goals.filter(({ isMended, drift }) => !isMended && !drift.isUnsure)),
      ...untried.filter(({ isUnsure }) => !isUnsure).map(untriedRemark),
      ...drifts.filter(isOutdated).map(outdatedRemark),
    ],
  };
}
