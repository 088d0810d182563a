import type { ModuleLoader } from "../config/module-loader.js";
import { loadInputs, type Inputs } from "../load/inputs.js";
import type { Options } from "../load/options.js";
import { invocationOf, isRunByItself } from "../load/units.js";
import { InputError } from "../source/input-error.js";
import { joinPath } from "../source/path.js";
import { listed } from "../source/wording.js";
import { unitsThatUse } from "../terragrunt/search-repository.js";
import { servedEnvironments, withoutChoice, type NamedStates, type Served } from "./served-environments.js";

/** The other Terragrunt units that run the same module. One that is excluded today may run tomorrow. */
function otherUnits(loader: ModuleLoader, { options, repository, root, directory }: Inputs): string[] {
  if (repository === undefined) return [];
  const units = unitsThatUse(loader, invocationOf(options), repository, joinPath(".", root.module.directory));
  const here = loader.files.realPath(directory);
  return units.map((unit) => unit.directory).filter((each) => loader.files.realPath(each) !== here);
}

/** Every run that meets the import blocks of a folder. A unit is named by its folder. */
export function servedRuns(loader: ModuleLoader, options: Options, chosen: Inputs, states: NamedStates): Served[] {
  const others = chosen.unit && chosen.root.module.directory !== chosen.directory ? [] : otherUnits(loader, chosen);
  if (!chosen.unit && others.length === 0) return servedEnvironments(loader, options, chosen, states);

  const units = chosen.unit ? [chosen.directory, ...others] : others;
  const byFolder = new Map([...states].map(([name, state]) => [joinPath(".", name), state]));
  const isAlsoRoot = !chosen.unit && isRunByItself(loader, chosen.root.module);
  const ofUnits = units.map((directory): Served => {
    const isChosen = !isAlsoRoot && (directory === chosen.directory || units.length === 1);
    const own = isChosen ? options : withoutChoice(options);
    const inputs = loadInputs(loader, { ...own, directory, state: byFolder.get(directory) ?? own.state });
    return { name: directory, inputs: inputs.state.status === "unseen" ? undefined : inputs };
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
