import { remember } from "../source/once.js";
import { childPath } from "../source/path.js";
import { decodeText, readIfPresent } from "../source/text.js";
import { isConstraint, satisfies } from "../version/constraint.js";
import { RELEASES, type Product } from "../version/traits.js";
import type { ModuleLoader } from "./module-loader.js";

/** What a version manager is told to run: tfenv, tofuenv, tenv, asdf or mise. */
export interface Pin {
  readonly product: Product;
  /** As it is written: `1.9.8`, `1.9`, `latest:^1.9`, `min-required`, `~> 1.9`. */
  readonly wanted: string;
  /** The file or the environment variable. */
  readonly source: string;
}

/** The variables that beat every file. */
const VARIABLES: Readonly<Record<string, Product>> = {
  TFENV_TERRAFORM_VERSION: "terraform",
  ASDF_TERRAFORM_VERSION: "terraform",
  MISE_TERRAFORM_VERSION: "terraform",
  TOFUENV_TOFU_VERSION: "opentofu",
  ASDF_OPENTOFU_VERSION: "opentofu",
  MISE_OPENTOFU_VERSION: "opentofu",
};

const MISE =
  /^[ \t]*"?(?:[\w:/-]+[:/])?(?<product>terraform|opentofu)"?[ \t]*=[ \t]*(?:\[[ \t]*|\{[ \t]*version[ \t]*=[ \t]*)?["'](?<wanted>[^"'\n]+)["']/gm;
const TOOL_VERSIONS = /^(?<product>terraform|opentofu)[ \t]+(?<wanted>[^\s#]+)/gm;
const WHOLE_LINE = /^[ \t]*(?<wanted>[^\s#][^#\r\n]*)/gm;

/** In each folder, in the order in which they win. */
const PIN_FILES: readonly { name: string; pattern: RegExp; product?: Product }[] = [
  { name: ".terraform-version", pattern: WHOLE_LINE, product: "terraform" },
  { name: ".opentofu-version", pattern: WHOLE_LINE, product: "opentofu" },
  { name: ".tfswitchrc", pattern: WHOLE_LINE, product: "terraform" },
  { name: "mise.local.toml", pattern: MISE },
  { name: ".mise.local.toml", pattern: MISE },
  { name: "mise.toml", pattern: MISE },
  { name: ".mise.toml", pattern: MISE },
  { name: ".config/mise.toml", pattern: MISE },
  { name: ".config/mise/config.toml", pattern: MISE },
  { name: ".tool-versions", pattern: TOOL_VERSIONS },
];

/** Hundreds of root modules may share a parent folder, which each would list again. */
const pinsByFolder = new WeakMap<ModuleLoader, Map<string, Pin[]>>();

/** The pins of the environment and of these directories. The first for a product is the one that counts. */
export function findPins(
  loader: ModuleLoader,
  directories: readonly string[],
  env: Readonly<Record<string, string | undefined>> = {},
): Pin[] {
  const ofVariables = Object.entries(VARIABLES).flatMap(([source, product]) => {
    const wanted = env[source]?.trim();
    return wanted ? { product, wanted, source } : [];
  });
  const known = remember(pinsByFolder, loader, () => new Map<string, Pin[]>());
  const ofFiles = directories.flatMap((directory) => remember(known, directory, () => pinsIn(loader, directory)));
  return [...ofVariables, ...ofFiles];
}

function pinsIn(loader: ModuleLoader, directory: string): Pin[] {
  const names = new Set(loader.list(directory)?.map(({ name }) => name));
  const present = PIN_FILES.filter(({ name }) => names.has(name.split("/", 1)[0] ?? name));
  return present.flatMap(({ name, pattern, product }) => {
    const source = childPath(directory, name);
    return [...decodeText(readIfPresent(loader.files, source) ?? "").matchAll(pattern)].map(({ groups = {} }) => ({
      product: product ?? (groups.product as Product),
      wanted: groups.wanted?.trim() ?? "",
      source,
    }));
  });
}

/** Every release that we know of, oldest first. */
const everyRelease = (product: Product): string[] =>
  RELEASES[product].flatMap((last) => {
    const [major, minor, patches = 0] = last.split(".").map(Number);
    return Array.from({ length: patches + 1 }, (_, patch) => [major, minor, patch].join("."));
  });

/** tfenv takes a regular expression after `latest:`. Those that people write hold only digits, dots and anchors. */
function matcherOf(wanted: string): ((version: string) => boolean) | undefined {
  const [, prefix] = /^(?:prefix:|v)?(\d+(?:\.\d+)?)$/.exec(wanted) ?? [];
  if (prefix !== undefined) return (version) => version.startsWith(`${prefix}.`);
  const [, pattern] = /^latest:(\^?(?:\d|\\?\.){1,16}(?:\.\*|\[0-9\][*+]?)?\$?)$/.exec(wanted) ?? [];
  if (pattern !== undefined)
    return (version) => new RegExp(pattern.startsWith("^") ? pattern : `^${pattern}`).test(version);
  return isConstraint(wanted) ? (version) => satisfies(version, wanted) : undefined;
}

/** The version that a pin picks. Undefined where that is the newest that fits, or cannot be told. */
export function pinnedVersion({ product, wanted }: Pin, required: readonly string[]): string | undefined {
  const exact = /^v?(\d+\.\d+\.\d+)(?:-[\w.]+)?$/.exec(wanted)?.[1];
  if (exact !== undefined) return exact;
  if (wanted !== "min-required") {
    const matches = matcherOf(wanted);
    return matches && everyRelease(product).findLast(matches);
  }
  const constraints = required.filter(isConstraint);
  const meetsAll = (version: string): boolean => constraints.every((each) => satisfies(version, each));
  return constraints.length > 0 ? everyRelease(product).find(meetsAll) : undefined;
}
