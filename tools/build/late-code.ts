// Merely reading a bundle takes a fifth of a short run. So the command reads the code of a job only when it does that
// job. The sources need no special form for it: the build turns the import of a module that is listed here into
// getters that require its file on first use, which keeps `inspect()` synchronous.
import path from "node:path";
import { fileURLToPath } from "node:url";
import { build as bundle, transform } from "esbuild";
import type { Options } from "tsup";
import { unicodeEscape } from "../../packages/core/src/source/escape.js";
import type { Plugin } from "./bundle.js";

const CORE = fileURLToPath(new URL("../../packages/core/src", import.meta.url));
const COMMAND = fileURLToPath(new URL("../../packages/cli/src/main.ts", import.meta.url));

/** Each takes with it the modules that only it imports. One more file costs as much as 20 kB of code that is not run. */
const LATE = [
  "edit/plan-changes",
  "explain/explain",
  "format/format-diagram",
  "format/format-explanation",
  "format/format-generated",
  "format/format-github",
  "format/format-markdown",
  "format/format-sarif",
  "generate/generate",
  "generate/list-ids",
  "listings/draw-diagram",
  "prune/prune",
  "reconcile/reconcile",
  "terragrunt/find-units",
  "terragrunt/read-unit",
  "tidy/tidy",
].map((name) => path.join(CORE, `${name}.ts`));

const entryName = (file: string): string => path.basename(file, ".ts");

/** An entry point for each module that is read late. */
export const lateCodeEntries = (): Record<string, string> =>
  Object.fromEntries(LATE.map((file) => [entryName(file), file]));

/** The text of a CommonJS module with these exports, each of which requires a file when it is read. */
export function gettersFor(names: readonly string[], file: string): string {
  return `let loaded;
for (const name of ${JSON.stringify(names)}) {
  Object.defineProperty(exports, name, { enumerable: true, get: () => (loaded ??= require("${file}"))[name] });
}`;
}

/** The names of the values that a source file of ours exports. */
export async function exportsOf(file: string): Promise<string[]> {
  const { metafile } = await bundle({ entryPoints: [file], format: "esm", metafile: true, write: false });
  return Object.values(metafile.outputs).flatMap(({ exports }) => exports);
}

export const lateCode: Plugin = {
  name: "late-code",
  setup(build) {
    build.onResolve({ filter: /^\..*\.js$/, namespace: "file" }, ({ path: specifier, resolveDir }) => {
      const file = path.resolve(resolveDir, specifier.replace(/\.js$/, ".ts"));
      return LATE.includes(file) ? { path: path.relative(CORE, file), namespace: "late-code" } : undefined;
    });
    build.onResolve({ filter: /^\.\//, namespace: "late-code" }, ({ path: file }) => ({ path: file, external: true }));
    build.onLoad({ filter: /./, namespace: "late-code" }, async ({ path: file }) => ({
      contents: gettersFor(await exportsOf(path.join(CORE, file)), `./${entryName(file)}.cjs`),
    }));

    // esbuild makes a file for each combination of entry points that share some code. With the whole command as a
    // part of every late module and pack, all that every run needs is one file.
    build.onResolve({ filter: /\.ts$/ }, ({ path: entry, kind, resolveDir }) => {
      const file = path.resolve(resolveDir, entry);
      const sharesCode = kind === "entry-point" && (LATE.includes(file) || path.basename(file) === "index.ts");
      return sharesCode ? { path: path.relative(CORE, file), namespace: "with-command" } : undefined;
    });
    build.onLoad({ filter: /./, namespace: "with-command" }, ({ path: file }) => ({
      contents: `export * from ${JSON.stringify(path.join(CORE, file))}; export { main } from ${JSON.stringify(COMMAND)};`,
      resolveDir: CORE,
    }));
  },
};

/** Each of our default imports of a module of Node's would copy all its exports. This way they share the module itself. */
export const sharedBuiltIns: Plugin = {
  name: "shared-built-ins",
  setup(build) {
    build.onResolve({ filter: /^node:(?:fs|path)$/ }, ({ path: name, kind, importer }) =>
      kind === "import-statement" && !importer.includes("node_modules")
        ? { path: name, namespace: "built-in" }
        : { path: name, external: true },
    );
    build.onLoad({ filter: /./, namespace: "built-in" }, ({ path: name }) => ({
      contents: `export default require("${name}");`,
    }));
  },
};

/**
 * CommonJS starts fastest, but esbuild splits only ES modules, so each file is converted afterwards. tsup's own
 * conversion would turn every `?.` into a slow call. Less text is also read sooner.
 */
export const splitCommonJs: Options = {
  format: "esm",
  splitting: true,
  outExtension: () => ({ js: ".cjs" }),
  plugins: [
    {
      name: "to-commonjs",
      async renderChunk(text) {
        const { code } = await transform(text, {
          format: "cjs",
          platform: "node",
          minify: true,
          lineLimit: 500,
          // V8 builds the sets of each \p{…} as it reads a literal. As `new RegExp`, that waits until the code runs.
          supported: { "regexp-sticky-and-unicode-flags": false },
        });
        // One character beyond ASCII makes Node decode the whole file, and esbuild leaves those of patterns as they are.
        const ascii = code.replace(/[\x80-\uffff]/g, unicodeEscape);
        // ES modules are strict without saying so.
        return { code: `"use strict";\n${ascii}` };
      },
    },
  ],
};
