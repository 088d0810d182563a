import { isConfigFile, isTofuFile, type ModuleLoader } from "../config/module-loader.js";
import { isLocalSource } from "../config/module-tree.js";
import type { Module } from "../config/module.js";
import { isInputError } from "../source/input-error.js";
import { childPath, isWithin, joinPath } from "../source/path.js";
import { ancestors } from "../source/files.js";
import { once } from "../source/once.js";
import { checkoutOf } from "../terragrunt/checkout.js";
import { isSearched, isTerragruntFile, isUnitFile } from "../terragrunt/file-names.js";
import { unitsAmong } from "../terragrunt/find-units.js";
import type { Options } from "./options.js";
import { foldersThatRun, invocationOf, isRunByItself, unitsThatRun } from "./units.js";

/** The folders below one that hold configuration. Hidden and linked folders are left out: caches, and cycles. */
function configFolders(loader: ModuleLoader, top: string, exclude: readonly string[]): string[] {
  const folders = [top];
  for (const folder of folders) {
    for (const { name, kind, link } of loader.list(folder) ?? []) {
      const path = childPath(folder, name);
      const isSkipped = link || !isSearched(name) || exclude.some((each) => isWithin(each, path));
      if (kind === "directory" && !isSkipped) folders.push(path);
    }
  }
  return folders
    .filter((folder) => loader.list(folder)?.some((entry) => isConfigFile(entry) || isTerragruntFile(entry)))
    .sort();
}

function tryLoad(loader: ModuleLoader, folder: string): Module | undefined {
  try {
    return loader.load(folder, loader.list(folder)?.some(({ name }) => isTofuFile(name)) ? "opentofu" : "terraform");
  } catch (error) {
    // It counts as a root, whose check then reports why it cannot be read.
    if (isInputError(error)) return undefined;
    throw error;
  }
}

/** By folder, the modules below one. */
export function modulesBelow(loader: ModuleLoader, top: string): Map<string, Module | undefined> {
  return new Map(configFolders(loader, top, []).map((folder) => [folder, tryLoad(loader, folder)]));
}

/** The root modules among some: those that no other module calls, and those with a backend of their own. */
function rootsAmong(modules: ReadonlyMap<string, Module | undefined>): string[] {
  const callees = (folder: string): string[] =>
    [...(modules.get(folder)?.calls.values() ?? [])].flatMap(({ source }) =>
      isLocalSource(source) ? joinPath(folder, source) : [],
    );
  const called = new Set([...modules.keys()].flatMap(callees));
  const roots = [...modules].flatMap(([folder, module]) => (module?.backend || !called.has(folder) ? folder : []));

  // Modules that only call each other in a cycle have no root, and must not go unnoticed.
  const reached = new Set(roots);
  for (const folder of reached) for (const callee of callees(folder)) reached.add(callee);
  return [...roots, ...[...modules.keys()].filter((folder) => !reached.has(folder))];
}

/** The folders to check below one: Terragrunt's units and the root modules. A module that units use gives way to them. */
export function findRoots(loader: ModuleLoader, options: Options, top: string, exclude: readonly string[]): string[] {
  const folders = configFolders(loader, top, exclude);
  const ofTerragrunt = folders.filter((folder) => loader.list(folder)?.some(isTerragruntFile));
  const units = ofTerragrunt.length === 0 ? [] : unitsAmong(checkoutOf(loader), invocationOf(options), ofTerragrunt);
  const sources = new Set(units.map(({ module }) => module));
  const withFiles = folders.filter((folder) => loader.list(folder)?.some(isConfigFile));
  const modules = new Map(withFiles.map((folder) => [folder, tryLoad(loader, folder)]));
  const repository = once(() => ancestors(loader.files, top).repository);

  const others = rootsAmong(modules).flatMap((folder) => {
    const module = modules.get(folder);
    if (loader.list(folder)?.some(isUnitFile)) return [];
    if (!module || isRunByItself(loader, module)) return folder;
    // From the top of the repository the search has met every unit.
    const users = repository() === top ? [] : unitsThatRun(loader, options, module, repository());
    const isUsed = users.length > 0 || sources.has(folder);
    return isUsed ? users : folder;
  });
  const roots = [...new Set([...others, ...foldersThatRun(units)])];
  return roots.filter((root) => root === top || !exclude.some((each) => isWithin(each, root)));
}
