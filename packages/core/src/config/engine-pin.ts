import type { Files } from "../source/files.js";
import { childPath } from "../source/path.js";
import { decodeText, readIfPresent } from "../source/text.js";
import type { Product } from "../version/traits.js";

/** An exact engine version from a version manager's file. */
export interface Pin {
  readonly product: Product;
  readonly version: string;
  readonly file: string;
}

const VERSION = String.raw`v?(?<version>\d+\.\d+\.\d+)(?:-[\w.]+)?`;
const MISE = new RegExp(
  String.raw`^[ \t]*"?(?:[\w:/-]+[:/])?(?<product>terraform|opentofu)"?[ \t]*=[ \t]*(?:\[[ \t]*|\{[ \t]*version[ \t]*=[ \t]*)?["']${VERSION}["']`,
  "gm",
);
const BARE = new RegExp(String.raw`^[ \t]*${VERSION}[ \t]*$`, "gm");

const PIN_FILES: readonly { name: string; pattern: RegExp; product?: Product }[] = [
  { name: ".terraform-version", pattern: BARE, product: "terraform" },
  { name: ".opentofu-version", pattern: BARE, product: "opentofu" },
  {
    name: ".tool-versions",
    pattern: new RegExp(String.raw`^(?<product>terraform|opentofu)[ \t]+${VERSION}(?!\S)`, "gm"),
  },
  { name: "mise.toml", pattern: MISE },
  { name: ".mise.toml", pattern: MISE },
];

/** The pins in these directories, the nearest first. */
export function findPins(files: Files, directories: readonly string[]): Pin[] {
  return directories.flatMap((directory) =>
    PIN_FILES.flatMap(({ name, pattern, product }) => {
      const file = childPath(directory, name);
      return [...decodeText(readIfPresent(files, file) ?? "").matchAll(pattern)].map(({ groups = {} }) => ({
        product: product ?? (groups.product as Product),
        version: groups.version ?? "",
        file,
      }));
    }),
  );
}
