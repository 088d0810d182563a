import { MISSING, type Entry, type Files } from "../source/files.js";
import { joinPath } from "../source/path.js";
import type { FileChange } from "./rewrite.js";

/** The same files, as they are after some changes. With it, a job can evaluate its edits before any is written. */
export function withChanges(files: Files, changes: readonly FileChange[]): Files {
  const realPathOf = (path: string): string => files.realPath(path) ?? path;
  const changed = new Map(changes.map((change) => [realPathOf(change.file), change]));
  return {
    read(path, limit) {
      const change = changed.get(realPathOf(path));
      if (!change) return files.read(path, limit);
      return change.action === "delete" ? MISSING : change.content;
    },
    list(directory) {
      const isKept = ({ name }: Entry): boolean =>
        changed.get(realPathOf(joinPath(directory, name)))?.action !== "delete";
      const created = changes
        .filter(({ action, file }) => action === "create" && joinPath(file, "..") === joinPath(".", directory))
        .map(({ file }): Entry => ({ name: file.slice(file.lastIndexOf("/") + 1), kind: "file" }));
      return files.list(directory)?.filter(isKept).concat(created);
    },
    realPath: (path) => files.realPath(path) ?? (changed.has(path) ? path : undefined),
  };
}
