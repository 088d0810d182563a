import type { ModuleLoader } from "../config/module-loader.js";
import { isUnreadable } from "../source/files.js";
import { groupBy } from "../source/group-by.js";
import { LIMITS } from "../source/limits.js";
import { remember } from "../source/once.js";
import { childPath } from "../source/path.js";
import { decodeText } from "../source/text.js";
import { checkoutOf } from "./checkout.js";
import { isSearched, isUnitFile } from "./file-names.js";
import { unitsAmong, type FoundUnit } from "./find-units.js";
import type { Invocation } from "./reading.js";

/** Git's index names every tracked file, so one read spares a repository without Terragrunt the search. */
function mayHoldUnits({ files }: ModuleLoader, repository: string): boolean {
  const index = files.read(childPath(repository, ".git/index"), LIMITS.fileBytes);
  return isUnreadable(index) || decodeText(index).includes("ragrunt.");
}

function searchRepository(loader: ModuleLoader, invocation: Invocation, repository: string): FoundUnit[] {
  if (!mayHoldUnits(loader, repository)) return [];
  const checkout = checkoutOf(loader);
  const folders = [repository];
  for (const folder of folders) {
    for (const { name, kind, link } of checkout.list(folder)) {
      if (kind === "directory" && !link && isSearched(name)) folders.push(checkout.resolve(folder, name));
    }
  }
  const withUnitFile = folders.filter((each) => checkout.list(each).some(isUnitFile)).sort();
  return withUnitFile.length === 0 ? [] : unitsAmong(loader, invocation, withUnitFile);
}

const byRepository = new WeakMap<ModuleLoader, Map<string, Map<string, FoundUnit[]>>>();

/** The units of a repository whose `source` is a module. */
export function unitsThatUse(
  loader: ModuleLoader,
  invocation: Invocation,
  repository: string,
  module: string,
): readonly FoundUnit[] {
  const known = remember(byRepository, loader, () => new Map<string, Map<string, FoundUnit[]>>());
  const byModule = remember(known, repository, () =>
    groupBy(searchRepository(loader, invocation, repository), (unit) => unit.module),
  );
  return byModule.size === 0 ? [] : (byModule.get(checkoutOf(loader).resolve(".", module)) ?? []);
}
