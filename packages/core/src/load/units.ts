import type { ModuleLoader } from "../config/module-loader.js";
import type { Module } from "../config/module.js";
import { joinPath } from "../source/path.js";
import { unitsThatUse } from "../terragrunt/search-repository.js";
import type { PreparedUnit } from "../terragrunt/read-unit.js";
import type { Invocation } from "../terragrunt/reading.js";
import { textOf } from "../terragrunt/values.js";
import type { Options } from "./options.js";

/** How a unit is read. The default is for a plan. */
export type UnitReading = Partial<Pick<Invocation, "command" | "distrustsDefaults">>;

const NONE = {};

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

/** The units elsewhere in the repository through which a module is run. */
export function unitsThatRun(
  loader: ModuleLoader,
  options: Options,
  module: Module,
  repository: string | undefined,
): string[] {
  const hasOwnVariables = options.variables?.some((each) => "file" in each) || options.environment !== undefined;
  if (repository === undefined || hasOwnVariables || module.files.length === 0 || isRunByItself(loader, module))
    return [];
  const units = unitsThatUse(loader, invocationOf(options), repository, joinPath(".", module.directory));
  return units.flatMap(({ directory, isExcluded }) => (isExcluded ? [] : directory));
}
