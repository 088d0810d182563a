import type { ModuleLoader } from "../config/module-loader.js";
import type { ParsedFile } from "../config/parse-file.js";
import { fileAccess } from "../evaluate/file-access.js";
import type { Host } from "../evaluate/scope.js";
import type { Entry } from "../source/files.js";
import { LIMITS } from "../source/limits.js";
import { once, remember } from "../source/once.js";
import { childPath, joinPath, relativePath } from "../source/path.js";
import { sourceFile } from "../source/span.js";
import { decodeText, readIfPresent } from "../source/text.js";
import { UNIT_FILES } from "./file-names.js";
import { LoaderWithCopies } from "./loader-with-copies.js";
import { parseJsonUnit } from "./parse-json-unit.js";

/** Terragrunt's language is that of a recent engine, and a later release may have functions that we do not know. */
const DIALECT: Host["engine"] = { product: "terraform", version: "1.16.0" };

/** Where files that lie on no disk are taken to be. */
const IMAGINED_LOCATION = "/home/user/project";

/** A unit or stack that `terragrunt stack generate` would make. */
export interface Ungenerated {
  /** The folder of the stack that names it. */
  readonly stack: string;
  /** The folder on disk in which to run that command. */
  readonly top: string;
  /** Why we cannot read it before that, as a clause. */
  readonly obstacle: string | undefined;
}

/** The files around the units, and what all units share, so that each is read once. */
export class Checkout {
  /** How much of the limit on evaluation is left for the unit that is being read. */
  work: number = LIMITS.work;
  readonly loader: LoaderWithCopies;
  /** The copies that stacks have not made yet, by their folders. */
  readonly ungenerated = new Map<string, Ungenerated>();
  private readonly location: string;
  private readonly absolutePaths = new Map<string, string>();
  private readonly resolved = new Map<string, Map<string, string>>();
  private readonly parsed = new Map<string, ParsedFile | undefined>();
  private readonly hosts = new Map<string, Host>();
  private readonly chains = new Map<string, readonly string[]>();
  private readonly entries = new Map<string, ReadonlyMap<string, Entry>>();

  constructor(loader: ModuleLoader) {
    this.loader = new LoaderWithCopies(loader);
    this.location = joinPath("/", loader.files.location ?? IMAGINED_LOCATION);
  }

  /** Terragrunt's functions give absolute paths. Ours start at the checked directory. */
  absolute(path: string): string {
    return remember(this.absolutePaths, path, () => joinPath(this.location, path));
  }

  /** Our path for one that a unit gives, which is absolute or starts at a folder. */
  resolve(directory: string, given: string): string {
    const known = remember(this.resolved, directory, () => new Map<string, string>());
    return remember(known, given, () => relativePath(this.location, joinPath(this.absolute(directory), given)));
  }

  /** The way from a folder to a path. */
  between(directory: string, path: string): string {
    const from = this.absolute(directory);
    const to = this.absolute(path);
    return to.startsWith(`${from}/`) ? to.slice(from.length + 1) : relativePath(from, to);
  }

  /** What is at a path, if anything. */
  entry(path: string): Entry | undefined {
    const absolute = this.absolute(path);
    const byName = this.entriesOf(this.resolve(path, ".."));
    const name = absolute.slice(absolute.lastIndexOf("/") + 1);
    const entry = byName.get(name);
    if (entry || byName.size > 0) return entry;
    // The folder above may be one that cannot be listed.
    if (this.loader.files.realPath(path) === undefined) return undefined;
    return { name, kind: this.loader.list(path) ? "directory" : "file" };
  }

  /** A folder's entries. A search passes over one that may not be read. */
  list(directory: string): readonly Entry[] {
    return this.loader.listIfReadable(directory) ?? [];
  }

  /** A folder and all those above it, the nearest first. */
  upwards(directory: string): readonly string[] {
    return remember(this.chains, directory, () => {
      const parent = this.resolve(directory, "..");
      const isTop = !/^(?:[A-Za-z]:)?\/./.test(this.absolute(directory));
      return isTop ? [directory] : [directory, ...this.upwards(parent)];
    });
  }

  /** What a folder holds under a name, if anything. */
  entryIn(directory: string, name: string): Entry | undefined {
    return this.entriesOf(directory).get(name);
  }

  private entriesOf(directory: string): ReadonlyMap<string, Entry> {
    return remember(this.entries, directory, () => new Map(this.list(directory).map((each) => [each.name, each])));
  }

  /** The path of the file that makes a folder a unit, if there is one. */
  unitFileIn(directory: string): string | undefined {
    const name = UNIT_FILES.find((each) => this.entryIn(directory, each)?.kind === "file");
    return name && childPath(directory, name);
  }

  /** Shows a copy that a stack would make, and has not made yet. */
  addCopy(folder: string, copy: Ungenerated, origin: string | undefined): void {
    this.ungenerated.set(folder, copy);
    this.loader.files.addCopy(folder, origin);
    for (const each of this.upwards(folder)) this.entries.delete(each);
  }

  repositoryOf(directory: string): string | undefined {
    return this.upwards(directory).find((each) => this.entryIn(each, ".git"));
  }

  /** Undefined where there is no such file. */
  parse(path: string, role: "config" | "values" = "config"): ParsedFile | undefined {
    return remember(this.parsed, `${role} ${path}`, () => this.loader.parse(path, role));
  }

  /** The same for one of Terragrunt's own files, whose JSON syntax has other blocks than the engine's. */
  parseOwn(path: string): ParsedFile | undefined {
    if (!path.endsWith(".json")) return this.parse(path);
    return remember(this.parsed, `own ${path}`, () => {
      const { files } = this.loader;
      const content = readIfPresent(files, path);
      return content === undefined ? undefined : parseJsonUnit(sourceFile(files.original(path), decodeText(content)));
    });
  }

  /** What the expressions of the files in one folder are evaluated with. A relative `file()` starts there. */
  hostFor(directory: string): Host {
    return remember(this.hosts, directory, () => {
      const { files } = this.loader;
      const access = fileAccess(files, {
        pathOf: (given) => this.resolve(directory, given),
        allowed: once(() => [files.realPath(this.topOf(directory)) ?? directory]),
        missing: "missing",
      });
      // The hosts of all folders count against the one limit of the unit that is being read.
      return Object.defineProperty({ ...access, engine: DIALECT, work: 0 }, "work", {
        get: () => this.work,
        set: (work: number) => (this.work = work),
      });
    });
  }

  /** The repository, or without one the highest folder that holds a file of Terragrunt's. */
  topOf(directory: string): string {
    const holdsHcl = (folder: string): boolean =>
      this.list(folder).some(({ name }) => name.endsWith(".hcl") && !name.startsWith("."));
    return this.repositoryOf(directory) ?? this.upwards(directory).findLast(holdsHcl) ?? directory;
  }
}

const checkouts = new WeakMap<ModuleLoader, Checkout>();

/** The checkout of one inspection. */
export const checkoutOf = (loader: ModuleLoader): Checkout => remember(checkouts, loader, () => new Checkout(loader));
