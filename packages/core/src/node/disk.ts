import fs from "node:fs";
import path from "node:path";
import { MISSING, tooLarge, type Entry, type Files, type Unreadable } from "../source/files.js";
import { InputError } from "../source/input-error.js";
import { STACK_FOLDER } from "../terragrunt/file-names.js";

const CAUSES: Readonly<Record<string, string | undefined>> = {
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  ELOOP: "its symbolic links form a cycle",
  EISDIR: "it is a folder",
  ENOSPC: "the disk is full",
  EFBIG: "it would be larger than the system allows",
  ENAMETOOLONG: "its path is too long",
};

const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? String(error);
const isAbsent = (error: unknown): boolean => ["ENOENT", "ENOTDIR", "ERR_INVALID_ARG_VALUE"].includes(codeOf(error));

/** Why the file system refused, as a clause. */
export const causeOf = (error: unknown): string => CAUSES[codeOf(error)] ?? codeOf(error);

function readRegular(file: string, limit: number): Uint8Array | Unreadable {
  try {
    // Opening a pipe would block, and a device may never end.
    const stats = fs.statSync(file, { throwIfNoEntry: false });
    if (!stats) return MISSING;
    if (!stats.isFile()) return { cause: stats.isDirectory() ? "it is a folder" : "it is not a regular file" };
    return stats.size > limit ? tooLarge(limit) : fs.readFileSync(file);
  } catch (error) {
    return isAbsent(error) ? MISSING : { cause: causeOf(error) };
  }
}

function entryOf(directory: string, entry: fs.Dirent): Entry {
  const { name } = entry;
  const kindOf = (each: fs.Dirent | fs.Stats): Entry["kind"] => {
    if (each.isFile()) return "file";
    return each.isDirectory() ? "directory" : "other";
  };
  if (!entry.isSymbolicLink()) return { name, kind: kindOf(entry) };
  try {
    return { name, kind: kindOf(fs.statSync(path.join(directory, name))), link: true };
  } catch {
    return { name, kind: "other", link: true };
  }
}

function realPathOf(file: string): string | undefined {
  try {
    return fs.existsSync(file) ? fs.realpathSync.native(file) : undefined;
  } catch {
    return undefined;
  }
}

/** The files of a directory on disk, and of those around it. */
export function disk(directory: string): Files {
  const base = realPathOf(directory);
  if (base === undefined) {
    // A check names the units of a stack that is not generated, so their folders get typed.
    const isOfStack = path.resolve(directory).split(path.sep).includes(STACK_FOLDER);
    const hint = isOfStack
      ? " If it is a unit of a stack, run `terragrunt stack generate` in the stack's folder first."
      : "";
    throw new InputError(`The folder ${directory} does not exist.${hint}`);
  }
  if (!fs.statSync(base).isDirectory()) throw new InputError(`${directory} is a file, and a folder is wanted.`);
  return {
    location: base.replaceAll(path.sep, "/"),
    read: (file, limit) => readRegular(path.resolve(base, file), limit),
    list(folder) {
      const absolute = path.resolve(base, folder);
      try {
        return fs.readdirSync(absolute, { withFileTypes: true }).map((entry) => entryOf(absolute, entry));
      } catch (error) {
        if (isAbsent(error)) return undefined;
        throw new InputError(`The folder ${folder} cannot be read: ${causeOf(error)}.`);
      }
    },
    realPath(file) {
      const real = realPathOf(path.resolve(base, file));
      return real === undefined ? undefined : path.relative(base, real).replaceAll(path.sep, "/") || ".";
    },
  };
}
