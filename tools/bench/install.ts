import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type * as Library from "../../src/index.js";
import type * as NodeEntry from "../../src/node.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** The product as a user has it. */
export interface Installed {
  readonly command: string;
  readonly library: typeof Library;
  readonly disk: typeof NodeEntry.disk;
  readonly tarballBytes: number;
}

/** Builds and packs this checkout into an empty folder. */
export function pack(destination: string): string {
  execFileSync("npm", ["pack", "--pack-destination", destination], { cwd: ROOT, stdio: "ignore" });
  return path.join(destination, fs.readdirSync(destination)[0] ?? "");
}

/** Installs a tarball into an empty folder. */
export async function install(tarball: string, project: string): Promise<Installed> {
  execFileSync("npm", ["install", "--prefix", project, "--offline", "--no-audit", tarball], { stdio: "ignore" });
  const load = (name: string): Promise<unknown> =>
    import(pathToFileURL(path.join(project, "node_modules/tfcustoms/dist", name)).href);
  return {
    command: path.join(project, "node_modules/.bin/tfcustoms"),
    library: (await load("index.js")) as typeof Library,
    disk: ((await load("node.js")) as typeof NodeEntry).disk,
    tarballBytes: fs.statSync(tarball).size,
  };
}
