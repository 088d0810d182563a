import fs from "node:fs";
import type { Plugin } from "./bundle.js";
import { gettersFor } from "./late-code.js";

const TABLE = "src/table/tidy.generated.ts";

/** An entry point for each pack's table for `tidy`, which no other command reads. */
export function lateTableEntries(packages: string): Record<string, string> {
  const folders = fs.readdirSync(packages).filter((folder) => fs.existsSync(`${packages}/${folder}/${TABLE}`));
  return Object.fromEntries(folders.map((folder) => [`${folder}-tidy`, `${packages}/${folder}/${TABLE}`]));
}

/** Turns the import of such a table into getters, which read its file on first use. */
export const lateTables: Plugin = {
  name: "late-tables",
  setup(build) {
    build.onResolve({ filter: /\/tidy\.generated\.js$/ }, ({ importer }) => ({
      path: /rules-\w+(?=[/\\]src)/.exec(importer)?.[0] ?? "",
      namespace: "late-table",
    }));
    build.onResolve({ filter: /^\.\//, namespace: "late-table" }, ({ path }) => ({ path, external: true }));
    build.onLoad({ filter: /./, namespace: "late-table" }, ({ path: folder }) => ({
      contents: gettersFor(["RELEASE", "ROWS"], `./${folder}-tidy.cjs`),
    }));
  },
};
