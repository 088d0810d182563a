import { joinPath } from "./path.js";

/** A file's bytes, or its text where it is decoded already. */
export type Content = Uint8Array | string;

/** Why a file cannot be read. `missing` means that nothing is there; any other cause is a clause for a message. */
export interface Unreadable {
  readonly cause: string;
}

/** One entry of a directory. A symbolic link has the kind of its target. */
export interface Entry {
  readonly name: string;
  readonly kind: "file" | "directory" | "other";
  readonly link?: boolean;
}

/** Read-only access to files. Paths use `/`, are relative to the checked directory, and may leave it. */
export interface Files {
  /** The absolute path of the checked directory, with `/`. Terragrunt's functions give paths that start with it. */
  readonly location?: string;
  /** The content of a regular file of at most `limit` bytes. */
  read(path: string, limit: number): Content | Unreadable;
  /** Undefined where there is no such directory. */
  list(directory: string): readonly Entry[] | undefined;
  /** The path with symbolic links resolved, again relative to the checked directory. Undefined where nothing is. */
  realPath(path: string): string | undefined;
}

export const MISSING: Unreadable = { cause: "missing" };

export const isUnreadable = (result: Content | Unreadable): result is Unreadable =>
  typeof result !== "string" && "cause" in result;

/** The cause for a file past its limit. */
export const tooLarge = (limit: number): Unreadable => ({ cause: `it is over the limit of ${limit / 2 ** 20} MB` });

/** Files held in memory, by path. */
export function memory(contents: Readonly<Record<string, Content>>): Files {
  const files = new Map<string, Content>();
  const directories = new Map([[".", new Map<string, Entry>()]]);
  for (const [given, content] of Object.entries(contents)) {
    // There is no file system above these files, so a path that starts with a slash starts at their top.
    const segments = joinPath(".", given.replace(/^[/\\]+/, "")).split("/");
    files.set(segments.join("/"), content);
    segments.forEach((name, index) => {
      const parent = segments.slice(0, index).join("/") || ".";
      const entries = directories.get(parent) ?? new Map<string, Entry>();
      if (name !== "..") entries.set(name, { name, kind: index === segments.length - 1 ? "file" : "directory" });
      directories.set(parent, entries);
    });
  }
  return {
    read(path, limit) {
      const content = files.get(joinPath(".", path)) ?? MISSING;
      return !isUnreadable(content) && content.length > limit ? tooLarge(limit) : content;
    },
    list(directory) {
      const entries = directories.get(joinPath(".", directory));
      return entries && [...entries.values()];
    },
    realPath(given) {
      const path = joinPath(".", given);
      return files.has(path) || directories.has(path) ? path : undefined;
    },
  };
}

/** A directory and those above it, up to the repository's root or else the file system's. */
export function ancestors(files: Files, directory: string): { directories: string[]; repository: string | undefined } {
  const directories: string[] = [];
  let current = files.realPath(directory);
  while (current !== undefined && current !== directories.at(-1)) {
    directories.push(current);
    if (files.realPath(joinPath(current, ".git")) !== undefined) return { directories, repository: current };
    current = files.realPath(joinPath(current, ".."));
  }
  return { directories, repository: undefined };
}
