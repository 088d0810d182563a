import { ancestors } from "../source/files.js";
import { joinPath } from "../source/path.js";
import type { Inputs } from "./inputs.js";

/** Whether a folder is kept under `modules/` in its repository, and has none of what a root module is run with. */
export function isReusableModule({
  files,
  root: { module },
  unit,
  lock,
  plan,
  state,
  assignments,
  environment,
}: Inputs): boolean {
  const hasBeenRun = lock !== undefined || plan !== undefined || state.status !== "empty";
  const isSetUp = module.backend !== undefined || module.providers.length > 0 || assignments.values.size > 0;
  if (unit || environment !== undefined || hasBeenRun || isSetUp) return false;
  const { directories, repository } = ancestors(files, module.directory);
  const isNamedModules = (directory: string, index: number): boolean =>
    index > 0 && directory !== repository && files.realPath(joinPath(directory, "../modules")) === directory;
  // An example or a test inside a module's folder is a root module.
  const isNamedExamples = (directory: string): boolean =>
    ["examples", "example", "test", "tests"].some(
      (name) => files.realPath(joinPath(directory, `../${name}`)) === directory,
    );
  return repository !== undefined && directories.some(isNamedModules) && !directories.some(isNamedExamples);
}
