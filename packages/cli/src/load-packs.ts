import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { InputError, type Pack } from "@tfcustoms/core";
import { resolve } from "import-meta-resolve";
import type { Invocation } from "./invocation.js";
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
  // A CommonJS module has its exports under `default`.
  const ofDefault = Object.values(Object(exported.default) as Record<string, unknown>);
  const packs = [...new Set([...Object.values(exported), ...ofDefault])].filter(isPack);
  if (packs.length === 0) throw new InputError(`${specifier} exports no pack. Export what definePack() returns.`);
  return packs;
}

/** The packs that ship, then those of `TFCUSTOMS_PACKS`, then those of `--pack`. Paths start in the working directory. */
export async function loadPacks(invocation: Invocation): Promise<Pack[]> {
  const { cwd, env } = invocation.process;
  const always = (env.TFCUSTOMS_PACKS ?? "").split(",").map((each) => each.trim());
  const specifiers = [...always.filter(Boolean), ...invocation.all("pack")];
  const custom = await Promise.all(specifiers.map((specifier) => loadPack(specifier, cwd)));
  return [...shipped, ...custom.flat()];
}
