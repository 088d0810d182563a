import { isInstalled } from "../edit/installed.js";
import type { Inputs } from "../load/inputs.js";
import type { Files } from "../source/files.js";
import { childPath } from "../source/path.js";
import type { SourceFile } from "../source/span.js";
import { decodeText, readIfPresent } from "../source/text.js";
import { isJsonSyntax } from "../syntax/ranges.js";
import type { Reason } from "./judge-block.js";

const BY_HAND = "Delete it by hand, once every state that it serves holds its objects.";

/** Why nothing may be removed from a file on the word of the states that were read, if so. */
export function whyNotEditable(files: Files, file: SourceFile, { directory, root, unit }: Inputs): Reason | undefined {
  const { path } = file;
  const name = path.slice(path.lastIndexOf("/") + 1);
  if (isInstalled(files, path))
    return { message: "It belongs to an installed module.", fix: "Delete it at its source." };
  if (unit && decodeText(readIfPresent(files, path) ?? "") !== file.text)
    return { message: "Terragrunt generates it.", fix: BY_HAND };
  if (path !== childPath(directory, name)) {
    return unit && path === childPath(root.module.directory, name)
      ? {
          message: "It lies in the unit's source, which other units may run.",
          fix: `Run this in ${root.module.directory}, where the state of each unit is read.`,
        }
      : { message: "It lies in a module that other root modules may call.", fix: BY_HAND };
  }
  if (files.realPath(path) !== childPath(files.realPath(directory) ?? directory, name))
    return { message: "Its file is a link, which other root modules may share.", fix: BY_HAND };
  return isJsonSyntax(file) ? { message: "It is written in the JSON syntax.", fix: "Delete it by hand." } : undefined;
}
