import { argument } from "../config/body.js";
import { isConfigFile, type ModuleLoader } from "../config/module-loader.js";
import type { Module } from "../config/module.js";
import { parseFile } from "../config/parse-file.js";
import { isInputError } from "../source/input-error.js";
import { childPath, joinPath } from "../source/path.js";
import { readIfPresent } from "../source/text.js";
import type { Attribute } from "../syntax/tree.js";
import { isUnitFile } from "../terragrunt/file-names.js";

/** A variables file that a root module may be run with. */
export interface VariableFile {
  /** From the root module, as `-var-file` takes it. */
  readonly path: string;
  /** What it gives the root module's variables. */
  readonly values: readonly Attribute[];
  /** git-crypt hides what it gives, so it has no `values`. */
  readonly isLocked?: boolean;
}

const IS_VARIABLES = /\.tfvars(?:\.json)?$/;
const IS_NOT_FOR_PLANS = /(?:^|[._-])(?:examples?|samples?|templates?|dist|backend|fixtures?)(?:[._-]|$)/i;
/** What people call a folder of variables files that lies beside their root modules. */
const HOLDS_VARIABLES =
  /(?:^|[_.-])(?:envs?|environments?|tf_?vars|vars|variables|configs?|stages|workspaces|params|parameters|inputs|accounts)$/i;
const MOST_LEVELS_DOWN = 3;
const MOST_LEVELS_UP = 3;

/** The variables files in a folder and below it. A folder with resources or calls is a module of its own, and keeps its files. */
function filesBelow(loader: ModuleLoader, root: string, folder: string, levels: number): string[] {
  return (loader.list(joinPath(root, folder)) ?? []).flatMap(({ name, kind, link }) => {
    const path = childPath(folder, name);
    if (name.startsWith(".") || IS_NOT_FOR_PLANS.test(name)) return [];
    if (kind === "file") return IS_VARIABLES.test(name) ? path : [];
    const isEntered = kind === "directory" && !link && levels > 0 && name !== "node_modules";
    return isEntered && !isModule(loader, joinPath(root, path)) ? filesBelow(loader, root, path, levels - 1) : [];
  });
}

function isModule(loader: ModuleLoader, folder: string): boolean {
  const entries = loader.list(folder) ?? [];
  if (entries.some(isUnitFile)) return true;
  // A folder of variables files often has the declarations that its root modules share, or a backend block.
  return entries.some((entry) => isConfigFile(entry) && !/var|input|backend/i.test(entry.name));
}

/** For each level above the root module, the nearest first, the files in folders such as `../environments`. */
function filesBeside(loader: ModuleLoader, root: string, levelsToTop: number): string[][] {
  return Array.from({ length: Math.min(MOST_LEVELS_UP, levelsToTop) }, (_, level) => {
    const above = "../".repeat(level) + "..";
    const folder = joinPath(root, above);
    const own = level === 0 && !isModule(loader, folder) ? filesBelow(loader, root, above, 0) : [];
    const folders = (loader.list(folder) ?? []).filter(
      ({ name, kind }) =>
        kind === "directory" && HOLDS_VARIABLES.test(name) && !isModule(loader, childPath(folder, name)),
    );
    return [...own, ...folders.flatMap(({ name }) => filesBelow(loader, root, `${above}/${name}`, MOST_LEVELS_DOWN))];
  });
}

function read(loader: ModuleLoader, module: Module, path: string): { file: VariableFile; total: number } | undefined {
  const from = joinPath(module.directory, path);
  try {
    const content = readIfPresent(loader.files, from) ?? "";
    const { body, diagnostics, isLocked } = parseFile(from, content, "values", loader.cache);
    if (isLocked) return { file: { path, values: [], isLocked }, total: 0 };
    // A template is nothing that the engine is given as it is.
    if (diagnostics.length > 0) return undefined;
    const values = body.attributes.filter(({ name }) => module.variables.has(name));
    return values.length > 0 ? { file: { path, values }, total: body.attributes.length } : undefined;
  } catch (error) {
    // Nobody named this file, so its being unreadable is no fault.
    if (isInputError(error)) return undefined;
    throw error;
  }
}

/**
 * The variables files that nothing loads unasked and that give the root module values: those in it and below it, or else
 * those beside it. `loaded` has the paths of the files that the engine loads by itself.
 */
export function findVariableFiles(
  loader: ModuleLoader,
  module: Module,
  loaded: readonly string[],
  levelsToTop: number,
): VariableFile[] {
  if (module.variables.size === 0) return [];
  const { directory } = module;
  const readAll = (paths: readonly string[]) =>
    paths.flatMap((path) => (loaded.includes(joinPath(directory, path)) ? [] : (read(loader, module, path) ?? [])));
  const own = readAll(filesBelow(loader, directory, ".", MOST_LEVELS_DOWN));
  if (own.length > 0) return own.map(({ file }) => file);

  // A file elsewhere may be another root module's, and share a name such as `region` by chance.
  const isRequired = ({ name }: Attribute): boolean => !argument(module.variables.get(name), "default");
  for (const paths of filesBeside(loader, directory, levelsToTop)) {
    const fitting = readAll(paths).filter(
      ({ file, total }) => file.isLocked === true || file.values.some(isRequired) || 2 * file.values.length > total,
    );
    if (fitting.length > 0) return fitting.map(({ file }) => file);
  }
  return [];
}
