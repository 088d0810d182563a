import type { Entry, Files } from "../source/files.js";
import { childPath } from "../source/path.js";
import { readIfPresent } from "../source/text.js";
import type { Product } from "../version/traits.js";
import { decodeModule } from "./decode-module.js";
import type { Module } from "./module.js";
import { parseFile, type ParseCache, type ParsedFile } from "./parse-file.js";
import { isInputError } from "../source/input-error.js";

/** Whether an engine reads a file of this name as configuration. */
export const isConfigFile = ({ name, kind }: Entry): boolean =>
  kind !== "directory" && /^[^.#].*\.(?:tf|tofu)(?:\.json)?$/s.test(name);

export const isTofuFile = (name: string): boolean => /\.tofu(?:\.json)?$/.test(name);

/** Terraform ignores `.tofu` files. In OpenTofu, each hides the `.tf` file of the same name. */
function filesFor(product: Product, entries: readonly Entry[]): string[] {
  const names = new Set(entries.filter(isConfigFile).map(({ name }) => name));
  const isRead = (name: string): boolean =>
    isTofuFile(name)
      ? product === "opentofu"
      : product === "terraform" || !names.has(name.replace(/\.tf(\.json)?$/, ".tofu$1"));
  return [...names].filter(isRead).sort();
}

/** Reads each directory once, however many modules call it. */
export class ModuleLoader {
  private readonly modules = new Map<string, Module | undefined>();
  private readonly listings = new Map<string, readonly Entry[] | undefined>();

  constructor(
    readonly files: Files,
    readonly cache: ParseCache = new Map(),
  ) {}

  list(directory: string): readonly Entry[] | undefined {
    if (!this.listings.has(directory)) this.listings.set(directory, this.files.list(directory));
    return this.listings.get(directory);
  }

  /** The same for a search, which passes over a folder that may not be read. */
  listIfReadable(directory: string): readonly Entry[] | undefined {
    try {
      return this.list(directory);
    } catch (error) {
      if (isInputError(error)) return undefined;
      throw error;
    }
  }

  /** Undefined where there is no such file. */
  parse(path: string, role: "config" | "values"): ParsedFile | undefined {
    const content = readIfPresent(this.files, path);
    return content === undefined ? undefined : parseFile(path, content, role, this.cache);
  }

  /** Undefined where there is no such directory. */
  load(directory: string, product: Product): Module | undefined {
    const key = `${product} ${directory}`;
    if (!this.modules.has(key)) this.modules.set(key, this.read(directory, product));
    return this.modules.get(key);
  }

  private read(directory: string, product: Product): Module | undefined {
    const entries = this.list(directory);
    if (!entries) return undefined;
    const parsed = filesFor(product, entries).flatMap((name) => this.parse(childPath(directory, name), "config") ?? []);
    return decodeModule(directory, parsed, product);
  }
}
