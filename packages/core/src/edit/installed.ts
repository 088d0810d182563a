import type { Files } from "../source/files.js";

/** The folders of `init` and of Terragrunt. */
const MANAGED = /(?:^|\/)\.terra(?:form|grunt-cache|grunt-stack)[^/]*\//;

/** Whether the name of a file shows that it is a copy, which the next `init` overwrites. */
export const looksInstalled = (path: string): boolean => MANAGED.test(path);

/** Whether a file belongs to an installed module, also behind a link or under another `TF_DATA_DIR`. */
export function isInstalled(files: Files, path: string): boolean {
  return [path, files.realPath(path) ?? path].some((each) => {
    const folders = each.split("/").slice(0, -2);
    const hasManifest = (folder: string, index: number): boolean =>
      folder === "modules" && files.realPath(`${folders.slice(0, index + 1).join("/")}/modules.json`) !== undefined;
    return looksInstalled(each) || folders.some(hasManifest);
  });
}
