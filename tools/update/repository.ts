import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { PackUpdate } from "./pack-update.js";

/** The repository's root. */
export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** The text of a file, by its path from the repository's root. */
export const readText = (path: string): string => readFileSync(join(ROOT, path), "utf8");

/** A pack has one provider, so a package that covers two holds the second one's pack in a folder of the same layout. */
const SECOND_PACKS: Readonly<Record<string, string>> = { azuread: "packages/rules-azure/azuread" };

/** The folder that holds a pack's `src` and `recorded`, from the repository's root. */
export const folderOfPack = (pack: string): string => SECOND_PACKS[pack] ?? `packages/rules-${pack}`;

/** The packs that have an update. */
export const updatablePacks = (): string[] =>
  readdirSync(join(ROOT, "tools")).filter(
    (name) => name !== "update" && existsSync(join(ROOT, "tools", name, "update.ts")),
  );

/** Loads a pack's update. */
export async function loadUpdate(pack: string): Promise<PackUpdate> {
  return ((await import(`../${pack}/update.ts`)) as { update: PackUpdate }).update;
}
