// A table is one long string. Node takes twenty times as long to scan that in a program as to read it from a file, so
// the command has each in a text file beside its code.
import fs from "node:fs";
import path from "node:path";
import { transform } from "esbuild";
import type { Plugin } from "./bundle.js";

/** A shorter string is quicker to scan than a file is to open. */
const WORTH_A_FILE = 20_000;

/** The exports of a generated table, which imports nothing. */
async function exportsOfTable(file: string): Promise<Record<string, unknown>> {
  const { code } = await transform(fs.readFileSync(file, "utf8"), { loader: "ts" });
  return (await import(`data:text/javascript,${encodeURIComponent(code)}`)) as Record<string, unknown>;
}

/** `aws-types-rows.txt`, for the export `ROWS` of `rules-aws/src/table/types.generated.ts`. */
function fileNameOf(table: string, exported: string): string {
  const pack = path.basename(path.resolve(table, "../../..")).replace("rules-", "");
  return `${pack}-${path.basename(table, ".generated.ts")}-${exported.toLowerCase()}.txt`;
}

/** Moves the long strings of the packs' generated tables into files. */
export const textTables: Plugin = {
  name: "text-tables",
  setup(build) {
    const folder = build.initialOptions.outdir ?? "dist";
    build.onLoad({ filter: /\.generated\.ts$/ }, async ({ path: table }) => {
      const declarations = Object.entries(await exportsOfTable(table)).map(([name, value]) => {
        if (typeof value !== "string" || value.length < WORTH_A_FILE) {
          return `export const ${name} = ${JSON.stringify(value)};`;
        }
        const file = fileNameOf(table, name);
        fs.mkdirSync(folder, { recursive: true });
        fs.writeFileSync(path.join(folder, file), value);
        // Text that is all ASCII needs no decoding.
        const encoding = Buffer.byteLength(value) === value.length ? "latin1" : "utf8";
        return `export const ${name} = fs.readFileSync(__dirname + "/${file}", "${encoding}");`;
      });
      return { contents: ['import fs from "node:fs";', ...declarations].join("\n") };
    });
  },
};
