import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { InputError, type Pack } from "@tfcustoms/core";
import { resolve } from "import-meta-resolve";
import { packs as shipped } from "./shipped-packs.js";

const isPack = (value: unknown): value is Pack => typeof value === "object" && value !== null && "apiVersion" in value;

async function loadPack(specifier: string, cwd: string): Promise<Pack[]> {
  const file = path.resolve(cwd, specifier);
  let exported: Record<string, unknown>;
  try {
    // A bare name is always a package, so that a folder in the checked repository cannot stand in for one.
    const isFile = /^\.{0,2}[/\\]|\.[cm]?[jt]s$/.test(specifier) && fs.existsSync(file);
    const url = isFile
      ? pathToFileURL(file).href
      : resolve(specifier, pathToFileURL(path.resolve(cwd, "index.js")).href);
    exported = (await import(url)) as Record<string, unknown>;
  } catch (error) {
    const isTypeScript = (error as NodeJS.ErrnoException).code === "ERR_UNKNOWN_FILE_EXTENSION";
    const cause = isTypeScript
      ? "this Node runs only JavaScript, so compile it first."
      : (String(error).split("\n", 1)[0] ?? "");
    throw new InputError(`The pack ${specifier} cannot be loaded: ${cause}`);
  }
  const packs = [
    ...new Set([...Object.values(exported), ...Object.values(Object(exported.default) as Record<string, unknown>)]),
  ].filter(isPack);
  if (packs.length === 0) throw new InputError(`${specifier} exports no pack. Export what definePack() returns.`);
  return packs;
}

/** The packs that ship with the command, and then those of `--pack`, which are found from the working directory. */
export async function loadPacks(specifiers: readonly string[], cwd: string): Promise<Pack[]> {
  const custom = await Promise.all(specifiers.map((specifier) => loadPack(specifier, cwd)));
  return [...shipped, ...custom.flat()];
}
