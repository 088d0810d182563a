import type { ModuleLoader } from "../config/module-loader.js";
import { isUnreadable } from "../source/files.js";
import { groupBy } from "../source/group-by.js";
import { LIMITS } from "../source/limits.js";
import { remember } from "../source/once.js";
import { childPath } from "../source/path.js";
import { decodeText } from "../source/text.js";
import type { Checkout } from "./checkout.js";
import { isSearched, isTerragruntFile } from "./file-names.js";
import { unitsAmong, type FoundUnit } from "./find-units.js";
import type { Invocation } from "./reading.js";

/** Git's index names every tracked file, so one read spares a repository without Terragrunt the search. */
function mayHoldUnits({ files }: ModuleLoader, repository: string): boolean {
  const index = files.read(childPath(repository, ".git/index"), LIMITS.fileBytes);
  if (isUnreadable(index)) return true;
  const text = decodeText(index);
  // Version 4 of the index leaves out what a path shares with the one before it: "terra", after terraform.tfvars.
  // A split index has the extension "link", and keeps most of its paths in another file.
  return text.includes("grunt.") || text.includes("link\0");
}

function search(checkout: Checkout, invocation: Invocation, repository: string): FoundUnit[] {
  if (!mayHoldUnits(checkout.loader, repository)) return [];
  const folders = [repository];
  for (const folder of folders) {
    for (const { name, kind, link } of checkout.list(folder)) {
      if (kind !== "directory" || link || !isSearched(name)) continue;
      const path = checkout.resolve(folder, name);
      if (!checkout.ungenerated.has(path)) folders.push(path);
    }
  }
  const found = folders.filter((each) => checkout.list(each).some(isTerragruntFile)).sort();
  return found.length === 0 ? [] : unitsAmong(checkout, invocation, found);
}

/** The units of a repository. */
export interface RepositoryUnits {
  readonly all: readonly FoundUnit[];
  /** Those whose `source` is the module in a folder. */
  using(module: string): readonly FoundUnit[];
  /** Those that stacks copy from a folder. */
  copiedFrom(origin: string): readonly FoundUnit[];
}

const byRepository = new WeakMap<Checkout, Map<string, RepositoryUnits>>();

/** Searches a repository, once. */
export function unitsIn(checkout: Checkout, invocation: Invocation, repository: string): RepositoryUnits {
  const known = remember(byRepository, checkout, () => new Map<string, RepositoryUnits>());
  return remember(known, repository, () => {
    const all = search(checkout, { ...invocation, distrustsDefaults: false }, repository);
    const byModule = groupBy(all, ({ module }) => module);
    const byOrigin = groupBy(all, ({ origin }) => origin);
    return {
      all,
      using: (module) => byModule.get(checkout.resolve(".", module)) ?? [],
      copiedFrom: (origin) => byOrigin.get(checkout.resolve(".", origin)) ?? [],
    };
  });
}
