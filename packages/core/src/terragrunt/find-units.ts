import { isInputError } from "../source/input-error.js";
import { LIMITS } from "../source/limits.js";
import { once, remember } from "../source/once.js";
import { refusingOverflow } from "../source/stack-overflow.js";
import type { Checkout } from "./checkout.js";
import { ConfigFile } from "./config-file.js";
import type { Configuration } from "./configuration.js";
import { expandStacks } from "./expand-stacks.js";
import { isStackFile } from "./file-names.js";
import { fitsPattern, folderPatterns } from "./folder-patterns.js";
import { findSource } from "./module-source.js";
import { forOtherUnits, openOtherUnit } from "./open-unit.js";
import type { Invocation } from "./reading.js";
import { GAP } from "./source-spellings.js";
import { flagOf, listsCommand } from "./values.js";

/** What a search needs to know of a folder with a `terragrunt.hcl`. */
export interface FoundUnit {
  readonly directory: string;
  /** The folder of its `source`, where that is a local one. */
  readonly module: string | undefined;
  readonly includes: readonly string[];
  /** `skip` or an `exclude` block keeps it from every plan of all units. */
  readonly isExcluded: boolean;
  /** The folder that a stack copies it from. */
  readonly origin: string | undefined;
  /** Whether its `source` may be the module in a folder, or a release of that. */
  readonly mayRun: (folder: string) => boolean;
}

type Described = Omit<FoundUnit, "origin">;

function isExcluded(configuration: Configuration): boolean {
  const blocks = configuration.layers().flatMap(({ file }) => file.blocks("exclude").map((block) => ({ file, block })));
  const last = blocks.at(-1);
  if (!last) return flagOf(configuration.own.argument(configuration.own.body, "skip"), false) === true;
  const get = (name: string) => last.file.argument(last.block, name);
  return flagOf(get("if"), false) === true && listsCommand(get("actions"), "all", "all_except_output", "plan") === true;
}

/** The default of a `get_env` is one source among those that a pipeline may choose. */
function patternsOf(configuration: Configuration): string[] {
  const { checkout, invocation, unit, defaultsTaken } = configuration.reading;
  if (defaultsTaken.size === 0) return folderPatterns(configuration);
  const withoutDefaults = openOtherUnit(checkout, { ...invocation, distrustsDefaults: true }, unit);
  return folderPatterns(withoutDefaults ?? configuration);
}

/** What can be read of a unit, or else the fallback. The unit's own check reports why it cannot be read. */
function orElse<T>(checkout: Checkout, fallback: T, read: () => T): T {
  try {
    checkout.work = LIMITS.work;
    return refusingOverflow(read);
  } catch (error) {
    if (isInputError(error)) return fallback;
    throw error;
  }
}

function describe(checkout: Checkout, invocation: Invocation, directory: string): Described {
  const unread = { directory, module: undefined, includes: [], isExcluded: false, mayRun: () => true };
  return orElse<Described>(checkout, unread, () => {
    const configuration = openOtherUnit(checkout, invocation, directory);
    if (!configuration) return unread;
    const source = findSource(configuration);
    const patterns = once(() => orElse(checkout, [GAP], () => patternsOf(configuration)));
    return {
      directory,
      module: source.kind === "local" ? source.directory : undefined,
      includes: configuration.includes().flatMap(({ file }) => (file instanceof ConfigFile ? file.path : [])),
      // What a default of `get_env` switches off, a pipeline may switch on.
      isExcluded: isExcluded(configuration) && configuration.reading.defaultsTaken.size === 0,
      mayRun: (folder) => patterns().some((pattern) => fitsPattern(checkout.absolute(folder), pattern)),
    };
  });
}

const described = new WeakMap<Checkout, Map<string, Described>>();

/**
 * The units among some folders of Terragrunt's, with those that their stacks make. A folder that another unit includes
 * is no unit, and one that a stack copies gives way to its copies.
 */
export function unitsAmong(checkout: Checkout, invocation: Invocation, folders: readonly string[]): FoundUnit[] {
  const stacks = folders.filter((each) => checkout.list(each).some(isStackFile));
  const made = expandStacks(checkout, forOtherUnits(checkout, invocation), stacks);
  const origins = new Map(made.flatMap(({ folder, isUnit, origin }) => (isUnit ? [[folder, origin] as const] : [])));
  const copied = new Set(origins.values());
  const written = folders.filter((each) => checkout.unitFileIn(each) !== undefined && !copied.has(each));

  const known = remember(described, checkout, () => new Map<string, Described>());
  const all = [...new Set([...written, ...origins.keys()])].map((each) => ({
    ...remember(known, each, () => describe(checkout, invocation, each)),
    origin: origins.get(each),
  }));
  const included = new Set<string | undefined>(all.flatMap(({ includes }) => includes));
  return all.filter(({ directory }) => !included.has(checkout.unitFileIn(directory)));
}
