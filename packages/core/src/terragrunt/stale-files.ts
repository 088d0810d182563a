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
  return checkout
    .list(cached)
    .filter(isConfigFile)
    .flatMap(({ name }) => {
      const path = childPath(cached, name);
      const [, first = "", rest = ""] = /^(.*)\r?\n([^]*)$/.exec(readText(checkout, path) ?? "") ?? [];
      const hasImports =
        first.includes(SIGNATURE) && checkout.parse(path)?.body.blocks.some(({ type }) => type === "import");
      if (!hasImports || unread.some((each) => each.name === name)) return [];
      const now = files.get(name)?.contents;
      if (now) return writtenOnce.has(name) && now.withheld.length === 0 && now.text.trim() !== rest.trim() ? path : [];
      // A file that is copied there replaces it.
      const copied = folder.copiedFrom(name);
      return copied !== undefined && checkout.entry(copied) ? [] : path;
    });
}
