import { ModuleLoader } from "../config/module-loader.js";
import type { Module } from "../config/module.js";
import type { ParsedFile } from "../config/parse-file.js";
import { MISSING, type Files } from "../source/files.js";
import type { Product } from "../version/traits.js";
import type { WorkingFolder } from "./working-folder.js";

function overlay(folder: WorkingFolder): Files {
  const { files } = folder.checkout.loader;
  const generatedAt = (path: string) => folder.generation().files.get(folder.nameOf(path) ?? "");
  const realOf = (path: string): string | undefined => {
    const name = folder.nameOf(path);
    return name === undefined || name === "." ? path : folder.copiedFrom(name);
  };
  return {
    read(path, limit) {
      const contents = generatedAt(path)?.contents;
      if (contents)
        return contents.withheld.length > 0 ? { cause: "it is generated from an unknown value" } : contents.text;
      const real = realOf(path);
      return real === undefined ? MISSING : files.read(real, limit);
    },
    list(path) {
      const name = folder.nameOf(path);
      return name === undefined ? folder.checkout.loader.list(path) : folder.list(name);
    },
    realPath(path) {
      if (generatedAt(path)) return path;
      const real = realOf(path);
      return real === undefined ? undefined : files.realPath(real);
    },
  };
}

/** Reads the files of a working folder, as the engine finds them there. */
export class WorkingLoader extends ModuleLoader {
  constructor(private readonly folder: WorkingFolder) {
    super(overlay(folder), folder.checkout.loader.cache);
  }

  override parse(path: string, role: "config" | "values"): ParsedFile | undefined {
    const name = this.folder.nameOf(path);
    return name === undefined ? this.folder.checkout.parse(path, role) : this.folder.parse(name, role);
  }

  override load(directory: string, product: Product): Module | undefined {
    const { folder } = this;
    if (folder.nameOf(directory) !== undefined) return super.load(directory, product);
    // A module beside the root module is the same for every unit.
    return folder.isLeftBehind(directory) ? undefined : folder.checkout.loader.load(directory, product);
  }
}
