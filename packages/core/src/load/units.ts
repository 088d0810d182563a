import type { ModuleLoader } from "../config/module-loader.js";
import type { Module } from "../config/module.js";
import { unknown, type Unknown } from "../model/fact.js";
import { listed } from "../source/wording.js";
import { checkoutOf } from "../terragrunt/checkout.js";
import { isStackFile } from "../terragrunt/file-names.js";
import { unitsAmong, type FoundUnit } from "../terragrunt/find-units.js";
import { unitsIn, type RepositoryUnits } from "../terragrunt/search-repository.js";
import type { PreparedUnit } from "../terragrunt/read-unit.js";
import type { Invocation } from "../terragrunt/reading.js";
import { textOf } from "../terragrunt/values.js";
import type { Inputs } from "./inputs.js";
import type { Options } from "./options.js";

/** How a unit is read. The default is for a plan. */
export type UnitReading = Partial<Pick<Invocation, "command" | "distrustsDefaults">>;

const NONE = {};
const MOST_NAMED = 3;

/** How Terragrunt is run under some options. */
export function invocationOf(
  { env = NONE, given = NONE, input, pipeline }: Options,
  reading: UnitReading = {},
): Invocation {
  const { command = "plan", distrustsDefaults = false } = reading;
  return { command, env, given, isWholeEnv: !pipeline && (command === "import" || input === false), distrustsDefaults };
}

/** The options with the environment that `extra_arguments` gives the engine. A value that is not known is left out. */
export function withUnitEnv(options: Options, { extraArguments }: PreparedUnit): Options {
  const added = [...extraArguments.env].filter(([name]) => !name.startsWith("TF_VAR_"));
  if (added.length === 0) return options;
  const texts = added.map(([name, { value }]) => [name, value.marks === 0 ? textOf(value) : undefined] as const);
  return { ...options, env: { ...options.env, ...Object.fromEntries(texts) } };
}

/** Whether something in a unit may give the engine files or an environment that we do not see. */
export const isPreparedUnseen = ({ unseenFiles, extraArguments }: PreparedUnit): boolean =>
  unseenFiles !== undefined ||
  [...extraArguments.env].some(
    ([name, { value }]) => !name.startsWith("TF_VAR_") && (value.kind === "unknown" || value.marks !== 0),
  );

/** A module with a backend of its own, or in which the engine has run, is a root module whoever else uses it. */
export function isRunByItself(loader: ModuleLoader, { backend, directory }: Module): boolean {
  if (backend && backend.attributes.length + backend.blocks.length > 0) return true;
  return Boolean(
    loader.list(directory)?.some(({ name }) => name === "terraform.tfstate" || name === "terraform.tfstate.d"),
  );
}

/** The folders of the units that a plan of all units runs. */
export const foldersThatRun = (units: readonly FoundUnit[]): string[] =>
  units.flatMap(({ directory, isExcluded }) => (isExcluded ? [] : directory));

/** The units of the repository, unless a module shows that it is run without them. */
function unitsAround(
  loader: ModuleLoader,
  options: Options,
  module: Module,
  repository: string | undefined,
): RepositoryUnits | undefined {
  const hasOwnVariables = options.variables?.some((each) => "file" in each) || options.environment !== undefined;
  if (repository === undefined || hasOwnVariables || module.files.length === 0 || isRunByItself(loader, module))
    return undefined;
  return unitsIn(checkoutOf(loader), invocationOf(options), repository);
}

/** The units elsewhere in the repository through which a module is run. */
export function unitsThatRun(
  loader: ModuleLoader,
  options: Options,
  module: Module,
  repository: string | undefined,
): string[] {
  return foldersThatRun(unitsAround(loader, options, module, repository)?.using(module.directory) ?? []);
}

/** Where no unit is known to run a module, those that may: one whose `source` is not known, or is a release of it. */
export function unitsThatMayRun(
  loader: ModuleLoader,
  options: Options,
  module: Module,
  repository: string | undefined,
): string[] {
  const units = unitsAround(loader, options, module, repository);
  if (!units || foldersThatRun(units.using(module.directory)).length > 0) return [];
  return units.all.flatMap(({ directory, mayRun }) => (mayRun(module.directory) ? directory : []));
}

/** Such units would bring a module files, variables and a backend, so the lack of those is no fault. */
export function unseenFilesOf(units: readonly string[]): Unknown | undefined {
  if (units.length === 0) return undefined;
  const named = listed(units.slice(0, MOST_NAMED), units.length);
  const where = units.length === 1 ? named : "each of those units";
  return unknown(`Terragrunt may run this module in ${named}`, `Run the check in ${where}.`);
}

/** The units that stand for a folder which Terragrunt does not run by itself: a stack, or a unit that stacks copy. */
export function unitsOfStacks(loader: ModuleLoader, { options, directory, root, unit, repository }: Inputs): string[] {
  if (!unit) {
    const isStack = root.module.files.length === 0 && loader.list(directory)?.some(isStackFile);
    return isStack ? foldersThatRun(unitsAmong(checkoutOf(loader), invocationOf(options), [directory])) : [];
  }
  // One that can be read where it lies is spared the search.
  if (repository === undefined || (!unit.isTemplate && unit.faults.length === 0)) return [];
  return foldersThatRun(unitsIn(checkoutOf(loader), invocationOf(options), repository).copiedFrom(directory));
}
