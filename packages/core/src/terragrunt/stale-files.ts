import { isConfigFile } from "../config/module-loader.js";
import { childPath } from "../source/path.js";
import { readText, SIGNATURE } from "./cache.js";
import type { WorkingFolder } from "./working-folder.js";

/** The generated files with import blocks that stay in the cache, though no `generate` block writes them like that now. */
export function findStaleFiles(folder: WorkingFolder): string[] {
  const { checkout, source } = folder;
  const { cached } = source;
  if (cached === undefined) return [];
  const { files, unread, writtenOnce } = folder.generation();
  if (unread.some(({ name }) => name === undefined)) return [];
  const isStale = (name: string): boolean => {
    const path = childPath(cached, name);
    const [, firstLine = "", rest = ""] = /^(.*)\r?\n([^]*)$/.exec(readText(checkout, path) ?? "") ?? [];
    if (!firstLine.includes(SIGNATURE) || unread.some((each) => each.name === name)) return false;
    if (!checkout.parse(path)?.body.blocks.some(({ type }) => type === "import")) return false;
    const now = files.get(name)?.contents;
    if (now) return writtenOnce.has(name) && now.withheld.length === 0 && now.text.trim() !== rest.trim();
    // A file that is copied there replaces it.
    const copied = folder.copiedFrom(name);
    return copied === undefined || !checkout.entry(copied);
  };
  const stale = checkout.list(cached).filter((entry) => isConfigFile(entry) && isStale(entry.name));
  return stale.map(({ name }) => childPath(cached, name));
}
