import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import type { Options } from "tsup";
import { exportsOf, gettersFor } from "./late-code.js";

export type Plugin = NonNullable<Options["esbuildPlugins"]>[number];

/** The largest libraries. Merely reading these takes a tenth of a short run, so the command has each in a file of its own. */
const LARGEST = ["re2js", "js-yaml", "import-meta-resolve", "@noble/hashes/legacy.js", "@noble/hashes/sha2.js"];

/** Libraries that most runs never use. */
const HEAVY = [...LARGEST, ...["base64", "hex", "single-byte", "utf16"].map((name) => `@exodus/bytes/${name}.js`)];

const fileNameOf = (library: string): string => library.replace(/^@|\.js$/g, "").replaceAll("/", "-");

/** Where the code that is needed only sometimes lies: in the bundle, or in files beside it. */
export type Layout = "one file" | "separate files";

/** Leaves the files beside the bundle out of it. */
const besideBundle: Plugin = {
  name: "beside-bundle",
  setup(build) {
    for (const namespace of ["lazy", "lazy-pack"]) {
      build.onResolve({ filter: /^\.\//, namespace }, ({ path: file }) => ({ path: file, external: true }));
    }
  },
};

/** Turns each export of a heavy library into a getter, so that the library is set up when it is first used. */
const lazyLibraries = (layout: Layout): Plugin => ({
  name: "lazy-libraries",
  setup(build) {
    build.onResolve({ filter: /^[^.]/ }, ({ path: name, kind, resolveDir }) =>
      kind === "import-statement" && HEAVY.includes(name)
        ? { path: name, namespace: "lazy", pluginData: resolveDir }
        : undefined,
    );
    build.onLoad({ filter: /./, namespace: "lazy" }, async ({ path: name, pluginData }) => {
      const file = layout === "separate files" && LARGEST.includes(name) ? `./${fileNameOf(name)}.cjs` : name;
      const names = Object.keys((await import(name)) as object);
      return { contents: gettersFor(names, file), resolveDir: pluginData as string };
    });
  },
});

/** Turns the import of a package's packs into getters, which require it on first use. */
const lazyPacks = (layout: Layout): Plugin => ({
  name: "lazy-packs",
  setup(build) {
    build.onResolve({ filter: /^@tfcustoms\/rules-/ }, ({ path: name, kind, resolveDir }) =>
      kind === "import-statement" ? { path: name, namespace: "lazy-pack", pluginData: resolveDir } : undefined,
    );
    build.onLoad({ filter: /./, namespace: "lazy-pack" }, async ({ path: specifier, pluginData }) => {
      const name = specifier.slice("@tfcustoms/rules-".length);
      const file = layout === "separate files" ? `./${name}.cjs` : specifier;
      const names = await exportsOf(
        fileURLToPath(new URL(`../../packages/rules-${name}/src/index.ts`, import.meta.url)),
      );
      return { contents: gettersFor(names, file), resolveDir: pluginData as string };
    });
  },
});

/** Writes the licences of the libraries that end up in a bundle beside it. */
const notices: Plugin = {
  name: "notices",
  setup(build) {
    build.initialOptions.metafile = true;
    build.onEnd(({ metafile }) => {
      const folders = Object.keys(metafile?.inputs ?? {}).flatMap(
        (file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [],
      );
      const texts = [...new Set(folders)].sort().flatMap((folder) => {
        const licence = fs.readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
        return licence
          ? `# ${folder.replace(/^.*node_modules\//, "")}\n\n${fs.readFileSync(path.join(folder, licence), "utf8")}`
          : [];
      });
      fs.mkdirSync("dist", { recursive: true });
      fs.writeFileSync("dist/NOTICES.md", texts.join("\n"));
    });
  },
};

/** A library as ESM and CommonJS, with types. tsup sets `baseUrl`, which TypeScript 6 takes only with this option. */
export const library = (entry: Record<string, string>, root = "../.."): Options => ({
  entry,
  format: ["esm", "cjs"],
  target: "node20",
  clean: true,
  removeNodeProtocol: false,
  dts: { compilerOptions: { baseUrl: root, ignoreDeprecations: "6.0", types: ["node"] } },
});

/** What makes a bundle self-contained. Only the peer dependency of `/testing` stays outside. */
export const selfContained = (layout: Layout): Options => ({
  noExternal: [/^(?!node:|fast-check$)/],
  esbuildPlugins: [besideBundle, lazyLibraries(layout), lazyPacks(layout), notices],
});

/** An entry point for each pack in a folder of packages, under the pack's name. */
export function packEntries(packages: string): Record<string, string> {
  const folders = fs.readdirSync(packages).filter((name) => name.startsWith("rules-"));
  return Object.fromEntries(
    folders.map((folder) => [folder.slice("rules-".length), `${packages}/${folder}/src/index.ts`]),
  );
}

/** An entry point for each library that is a file of its own. */
export const libraryEntries = (): Record<string, string> =>
  Object.fromEntries(LARGEST.map((name) => [fileNameOf(name), fileURLToPath(import.meta.resolve(name))]));

const INDEX = `export * from "./whole-index.js";
export { definePack, defineRule } from "./define-pack.js";
`;

/**
 * Lets a bundler take `definePack` without the rest. It keeps all that a file sets up once it uses any of the file's
 * exports, so the index only passes on those of two others. `source` is the module with the small exports.
 */
export function withSmallDefinePack(options: Options, source: string): Options {
  const entry = options.entry as Record<string, string>;
  return {
    ...options,
    entry: { ...entry, "define-pack": source },
    dts: { ...(options.dts as object), entry },
    async onSuccess() {
      await fs.promises.rename("dist/index.js", "dist/whole-index.js");
      await fs.promises.writeFile("dist/index.js", INDEX);
    },
  };
}
