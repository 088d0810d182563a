import type { ModuleLoader } from "../config/module-loader.js";
import type { Module } from "../config/module.js";
import { childPath } from "../source/path.js";
import { decodeText, readIfPresent } from "../source/text.js";
import { isJsonSyntax } from "../syntax/ranges.js";

const MAY_REFER = /\.(?:tf|tofu|tftest\.hcl|tofutest\.hcl|tfquery\.hcl|(?:tf|tofu)(?:test)?\.json)$/;
const ADDRESS = /\b(?:local|data\.[\w-]+)\.[\p{L}\p{N}_-]+/gu;

/**
 * The locals and data sources that are named where we read no references: in tests and queries, in the files of the
 * other engine, and in the JSON syntax, whose `depends_on` holds plain strings.
 */
export function mentionedElsewhere(loader: ModuleLoader, { directory, files }: Module): Set<string> {
  const parsed = new Set(files.filter((file) => !isJsonSyntax(file)).map(({ path }) => path));
  const paths = [directory, childPath(directory, "tests")].flatMap((folder) =>
    (loader.list(folder) ?? [])
      .filter(({ name, kind }) => kind !== "directory" && MAY_REFER.test(name))
      .map(({ name }) => childPath(folder, name)),
  );
  const texts = paths
    .filter((path) => !parsed.has(path))
    .map((path) => decodeText(readIfPresent(loader.files, path) ?? ""));
  return new Set(texts.flatMap((text) => text.match(ADDRESS) ?? []));
}
