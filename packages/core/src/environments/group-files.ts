import { groupBy } from "../source/group-by.js";
import type { VariableFile } from "./variable-files.js";

/** The files that one run is given, the most general first. */
export interface FileGroup {
  readonly name: string;
  readonly files: readonly VariableFile[];
}

/** The names of files that every environment of a folder is run with. */
const SHARED =
  /^(?:terraform|common|global|globals|shared|base|defaults?|all|main|vars|variables|inputs|secrets?|.*\.auto)$/i;

const folderOf = ({ path }: VariableFile): string => (path.includes("/") ? path.slice(0, path.lastIndexOf("/")) : ".");
const lastName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);
const stemOf = ({ path }: VariableFile): string => lastName(path).replace(/\.tfvars(?:\.json)?$/, "");
const isAbove = (folder: string, other: string): boolean =>
  folder !== other && (folder === "." || other.startsWith(`${folder}/`));

/** Of files that several root modules keep together, those of this one. Its own and the others' are named after them. */
function withoutOtherRoots(files: readonly VariableFile[], root: string, others: readonly string[]): VariableFile[] {
  const namesIn = (file: VariableFile): string[] => [...folderOf(file).split("/"), stemOf(file)];
  return files.filter((file) => {
    const names = namesIn(file);
    return !file.path.startsWith("..") || names.includes(root) || !names.some((name) => others.includes(name));
  });
}

const LOOKS_LIKE_STAGE =
  /(?:^|[._-])(?:dev|test|qa|uat|sta?g|pre-?prod|non-?prod|pro?d|live|sandbox|sbox|demo|int|perf)/i;

/** Files that set the same variable are alternatives. One that shares none with the others of its folder adds to each. */
function isLayer(file: VariableFile, neighbours: readonly VariableFile[], root: string): boolean {
  if (SHARED.test(stemOf(file)) || stemOf(file) === root) return true;
  if (LOOKS_LIKE_STAGE.test(stemOf(file))) return false;
  if (neighbours.length === 1) return LOOKS_LIKE_STAGE.test(lastName(folderOf(file)));
  // A file that we cannot read may set the same variables as any other.
  const mayCompete = (each: VariableFile): boolean => each.isLocked === true && !SHARED.test(stemOf(each));
  if (neighbours.some(mayCompete)) return false;
  const own = new Set(file.values.map(({ name }) => name));
  return neighbours.every((other) => other === file || other.values.every(({ name }) => !own.has(name)));
}

/**
 * Sorts variables files into environments: `dev.tfvars` and `prod.tfvars` beside `common.tfvars`, or a folder for each.
 * `root` is the name of the root module's folder, and `others` are those of the folders beside it.
 */
export function groupFiles(found: readonly VariableFile[], root: string, others: readonly string[]): FileGroup[] {
  const sorted = withoutOtherRoots(found, root, others).sort((a, b) => (a.path < b.path ? -1 : 1));
  const folders = [...groupBy(sorted, folderOf)].map(([folder, files]) => {
    const isShared = new Set(files.filter((file) => isLayer(file, files, root)));
    // What is common to all root modules comes before this one's own file.
    const layers = [...isShared].sort((a, b) => Number(stemOf(a) === root) - Number(stemOf(b) === root));
    return { folder, layers, alternatives: files.filter((file) => !isShared.has(file)) };
  });
  const groups = folders.flatMap(({ folder, layers, alternatives }) => {
    const inherited = folders.filter((other) => isAbove(other.folder, folder)).flatMap((other) => other.layers);
    const shared = [...inherited, ...layers];
    if (alternatives.length > 0) {
      return alternatives.map((file) => ({ name: stemOf(file), folder, files: [...shared, file] }));
    }
    const isLeaf = !folders.some((other) => isAbove(folder, other.folder));
    const isNameless = /^\.+$/.test(lastName(folder));
    const name = isNameless ? layers.map(stemOf).join("+") : lastName(folder);
    return isLeaf ? [{ name, folder, files: shared }] : [];
  });
  const byName = groupBy(groups, ({ name }) => name);
  return groups.map(({ name, folder, files }) => ({
    name: (byName.get(name)?.length ?? 0) > 1 ? `${folder.replace(/^(?:\.\.\/)+/, "")}/${name}` : name,
    files,
  }));
}
