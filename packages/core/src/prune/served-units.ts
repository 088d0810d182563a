import type { ModuleLoader } from "../config/module-loader.js";
import { loadInputs, type Inputs } from "../load/inputs.js";
import type { Options } from "../load/options.js";
import { invocationOf, isRunByItself, unitsThatMayRun } from "../load/units.js";
import { InputError } from "../source/input-error.js";
import { joinPath } from "../source/path.js";
import { listed } from "../source/wording.js";
import { checkoutOf } from "../terragrunt/checkout.js";
import { unitsIn } from "../terragrunt/search-repository.js";
import { servedEnvironments, withoutChoice, type NamedStates, type Served } from "./served-environments.js";

/** The Terragrunt units elsewhere that meet the import blocks of a folder. One that is excluded today may run tomorrow. */
function otherUnits(loader: ModuleLoader, { options, repository, root, directory, unit }: Inputs): string[] {
  if (repository === undefined) return [];
  const all = unitsIn(checkoutOf(loader), invocationOf(options), repository);
  // In a unit with a source, only the unit's own files are edited.
  const users = unit && root.module.directory !== directory ? [] : all.using(root.module.directory);
  const here = loader.files.realPath(directory);
  return [...users, ...all.copiedFrom(directory)]
    .map((each) => each.directory)
    .filter((each) => loader.files.realPath(each) !== here);
}

/** Every run that meets the import blocks of a folder. A unit is named by its folder. */
export function servedRuns(loader: ModuleLoader, options: Options, chosen: Inputs, states: NamedStates): Served[] {
  const { unit, root, repository } = chosen;
  const known = otherUnits(loader, chosen);
  const possible = unit ? [] : unitsThatMayRun(loader, options, root.module, repository);
  const units = [...new Set([...(unit && !unit.isTemplate ? [chosen.directory] : []), ...known, ...possible])];
  if (units.length === 0 && !unit) return servedEnvironments(loader, options, chosen, states);
  if (units.length === 0) units.push(chosen.directory);

  const byFolder = new Map([...states].map(([name, state]) => [joinPath(".", name), state]));
  const isAlsoRoot = !unit && isRunByItself(loader, root.module);
  const ofUnits = units.map((name): Served => {
    const isChosen = !isAlsoRoot && (name === chosen.directory || units.length === 1);
    const own = isChosen ? options : withoutChoice(options);
    // A unit whose source is out of sight does not show the blocks, so its state is held against the module itself.
    const directory = name === chosen.directory || known.includes(name) ? name : chosen.directory;
    const inputs = loadInputs(loader, { ...own, directory, state: byFolder.get(name) ?? own.state });
    return { name, inputs: inputs.state.status === "unseen" ? undefined : inputs };
  });
  const rest = new Map([...states].filter(([name]) => !units.includes(joinPath(".", name))));
  if (isAlsoRoot) return [...servedEnvironments(loader, options, chosen, rest), ...ofUnits];
  const [stray] = rest.keys();
  if (stray !== undefined)
    throw new InputError(
      `A state is given for ${stray}, which is no unit that runs this. There are: ${listed(units)}.`,
    );
  return ofUnits;
}
