import { isLocalSource, type ModuleNode } from "../../config/module-tree.js";
import type { Inputs } from "../../load/inputs.js";
import { groupBy } from "../../source/group-by.js";
import { isWithin, joinPath } from "../../source/path.js";
import type { Departure } from "./departures.js";

function isInstalled({ call, parent }: ModuleNode): boolean {
  return parent !== undefined && (!isLocalSource(call?.source) || isInstalled(parent));
}

/**
 * Says why a block of the old side must not be edited, as a clause, or gives undefined where it may be. Whatever else
 * uses the same file would lose its objects too.
 */
export function whyShared(oldSide: Inputs | undefined, newSide: Inputs): (departure: Departure) => string | undefined {
  const { files } = newSide;
  const folderOf = ({ module }: ModuleNode): string => files.realPath(module.directory) ?? module.directory;
  const users = groupBy(oldSide?.nodes ?? [], folderOf);
  const ofNewSide = new Set(newSide.nodes.map(folderOf));

  return ({ address, name, node, declared }) => {
    if (!node || !oldSide)
      return address === name ? undefined : "its module is out of sight, and other calls may share it";
    const folder = folderOf(node);
    if (isInstalled(node)) return "its module is an installed one";
    const other = users.get(folder)?.find((each) => each !== node);
    if (other) return `${other.address} calls its module too`;
    if (ofNewSide.has(folder)) return "the new configuration calls its module too";
    if (node.parent && !isWithin(folderOf(oldSide.root), folder))
      return "its module lies outside the old root's folder, where others may call it";
    const file = declared && files.realPath(declared.block.file.path);
    return file && joinPath(file, "..") !== folder ? "its file is a link, which others may share" : undefined;
  };
}
