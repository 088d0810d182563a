import type { Configuration } from "./configuration.js";
import { isLocal, possibleSources, splitSource } from "./module-source.js";
import { GAP } from "./source-spellings.js";

/** The end of a path, after the last part that is not known and after any `..`. */
function knownEnd(path: string): string {
  const end =
    path
      .slice(path.lastIndexOf(GAP) + 1)
      .split("/..")
      .at(-1) ?? "";
  return end.replace(/\/\.?(?=\/|$)/g, "");
}

function patternOf(source: string, { own, reading: { checkout } }: Configuration): string | undefined {
  const { top, subfolder } = splitSource(source.replace(/^file:\/\//, ""));
  const hasSubfolder = subfolder !== ".";
  if (top.startsWith(GAP)) return GAP + knownEnd(hasSubfolder ? subfolder.slice(1) : top);
  const within = (folder: string): string => checkout.absolute(checkout.resolve(folder, subfolder));
  if (isLocal(top)) return within(checkout.resolve(own.directory, top));
  if (top.startsWith("tfr:")) return undefined;
  // What is not known at the end of a URL may hold a subfolder.
  if (!hasSubfolder && top.endsWith(GAP)) return GAP;

  // A repository often names a release of itself.
  const repository = checkout.topOf(own.directory);
  const nameOf = (path: string) =>
    path
      .replace(/\.git$/, "")
      .split(/[/:]/)
      .at(-1);
  return hasSubfolder || nameOf(top) === nameOf(checkout.absolute(repository)) ? within(repository) : undefined;
}

/** The absolute paths of the folders whose module a unit may run, with a `GAP` for any text. */
export function folderPatterns(configuration: Configuration): string[] {
  const { reading, own } = configuration;
  // If the unit that a stack fetches belongs to this repository, a search meets its original too.
  if (reading.checkout.ungenerated.get(own.directory)?.obstacle !== undefined) return [];
  return possibleSources(configuration).flatMap((source) => patternOf(source, configuration) ?? []);
}

/** Whether an absolute path is one of those that a pattern stands for. */
export function fitsPattern(path: string, pattern: string): boolean {
  const [start = "", ...middle] = pattern.split(GAP);
  const end = middle.pop();
  if (end === undefined) return path === start;
  if (!path.startsWith(start)) return false;
  let from = start.length;
  for (const piece of middle) {
    const found = path.indexOf(piece, from);
    if (found < 0) return false;
    from = found + piece.length;
  }
  return path.slice(from).endsWith(end);
}
