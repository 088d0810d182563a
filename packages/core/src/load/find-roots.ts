import { isConfigFile, isTofuFile, type ModuleLoader } from "../config/module-loader.js";
import { isLocalSource } from "../config/module-tree.js";
import type { Module } from "../config/module.js";
import { isInputError } from "../source/input-error.js";
import { childPath, isWithin, joinPath } from "../source/path.js";

/** The folders below one that hold configuration. Hidden and linked folders are left out: caches, and cycles. */
function configFolders(loader: ModuleLoader, top: string, exclude: readonly string[]): string[] {
  const folders = [top];
  for (const folder of folders) {
    for (const { name, kind, link } of loader.list(folder) ?? []) {
      const path = childPath(folder, name);
      const isSkipped =
        link || name.startsWith(".") || name === "node_modules" || exclude.some((each) => isWithin(each, path));
      if (kind === "directory" && !isSkipped) folders.push(path);
    }
  }
  return folders.filter((folder) => loader.list(folder)?.some(isConfigFile)).sort();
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

/** The root modules below a folder: those that no other module calls, and those with a backend of their own. */
export function findRoots(loader: ModuleLoader, top: string, exclude: readonly string[]): string[] {
  const modules = new Map(configFolders(loader, top, exclude).map((folder) => [folder, tryLoad(loader, folder)]));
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
