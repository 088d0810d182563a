import { ModuleLoader } from "../config/module-loader.js";
import type { Module } from "../config/module.js";
import type { ParsedFile } from "../config/parse-file.js";
import type { Entry, Files } from "../source/files.js";
import { remember } from "../source/once.js";
import { childPath, joinPath } from "../source/path.js";
import type { Product } from "../version/traits.js";
import { UNIT_FILE } from "./file-names.js";

/** A path's folder and name. Undefined for the checked directory and those above it. */
function split(path: string): { folder: string; name: string } | undefined {
  const slash = path.lastIndexOf("/");
  const name = path.slice(slash + 1);
  if (name === "." || name === ".." || name === "") return undefined;
  return { folder: slash < 0 ? "." : path.slice(0, slash), name };
}

/** The files as they would be after `terragrunt stack generate`, which is never run. */
export class FilesWithCopies implements Files {
  /** By the folder of each copy, the folder on disk that it is copied from. */
  private readonly origins = new Map<string, string>();
  /** The entries that folders gain, by their names. */
  private readonly added = new Map<string, Map<string, Entry>>();

  constructor(private readonly real: ModuleLoader) {}

  /** Shows a folder at another place too. With no origin, the copy is an empty unit. */
  addCopy(folder: string, origin: string | undefined): void {
    if (origin === undefined) this.add(childPath(folder, UNIT_FILE), "file");
    else {
      this.origins.set(folder, this.original(origin));
      this.add(folder, "directory");
    }
  }

  private add(path: string, kind: Entry["kind"]): void {
    const place = split(path);
    if (!place) return;
    const isListed = this.added.has(place.folder) || this.list(place.folder) !== undefined;
    remember(this.added, place.folder, () => new Map<string, Entry>()).set(place.name, { name: place.name, kind });
    if (!isListed) this.add(place.folder, "directory");
  }

  /** The path on disk of something in a copy. Any other path stays as it is. */
  original(path: string): string {
    if (this.origins.size === 0) return path;
    for (let folder: string | undefined = path; folder !== undefined; folder = split(folder)?.folder) {
      const origin = this.origins.get(folder);
      if (origin !== undefined) return joinPath(origin, `.${path.slice(folder.length)}`);
    }
    return path;
  }

  private addedAt(path: string): Entry | undefined {
    const place = this.added.size === 0 ? undefined : split(path);
    return place && this.added.get(place.folder)?.get(place.name);
  }

  read(path: string, limit: number): ReturnType<Files["read"]> {
    return this.addedAt(path)?.kind === "file" ? "" : this.real.files.read(this.original(path), limit);
  }

  list(directory: string): readonly Entry[] | undefined {
    const entries = this.real.list(this.original(directory));
    const added = this.added.get(directory);
    return added ? [...(entries ?? []).filter(({ name }) => !added.has(name)), ...added.values()] : entries;
  }

  realPath(path: string): string | undefined {
    return this.real.files.realPath(this.original(path)) ?? (this.addedAt(path) && path);
  }
}

/** Reads those files. What a copy holds is parsed under the path of its original, which the user edits. */
export class LoaderWithCopies extends ModuleLoader {
  declare readonly files: FilesWithCopies;

  constructor(private readonly real: ModuleLoader) {
    super(new FilesWithCopies(real), real.cache);
  }

  /** Whether a folder is there without any copy. */
  isOnDisk(directory: string): boolean {
    return this.real.listIfReadable(directory) !== undefined;
  }

  override list(directory: string): readonly Entry[] | undefined {
    return this.files.list(directory);
  }

  override parse(path: string, role: "config" | "values"): ParsedFile | undefined {
    return super.parse(this.files.original(path), role);
  }

  override load(directory: string, product: Product): Module | undefined {
    return this.real.load(this.files.original(directory), product);
  }
}
