import type { ModuleLoader } from "../config/module-loader.js";
import { isInputError } from "../source/input-error.js";
import { LIMITS } from "../source/limits.js";
import { remember } from "../source/once.js";
import { childPath } from "../source/path.js";
import { refusingOverflow } from "../source/stack-overflow.js";
import { checkoutOf, type Checkout } from "./checkout.js";
import { ConfigFile } from "./config-file.js";
import type { Configuration } from "./configuration.js";
import { findSource } from "./module-source.js";
import { glanceAt } from "./open-unit.js";
import type { Invocation } from "./reading.js";
import { flagOf, listsCommand } from "./values.js";

/** What a search needs to know of a folder with a `terragrunt.hcl`. */
export interface FoundUnit {
  readonly directory: string;
  /** The folder of its `source`, where that is a local one. */
  readonly module: string | undefined;
  readonly includes: readonly string[];
  /** `skip` or an `exclude` block keeps it from every plan of all units. */
  readonly isExcluded: boolean;
}

function isExcluded(configuration: Configuration): boolean {
  const blocks = configuration.layers().flatMap(({ file }) => file.blocks("exclude").map((block) => ({ file, block })));
  const last = blocks.at(-1);
  if (!last) return flagOf(configuration.own.argument(configuration.own.body, "skip"), false) === true;
  const get = (name: string) => last.file.argument(last.block, name);
  return flagOf(get("if"), false) === true && listsCommand(get("actions"), "all", "all_except_output", "plan") === true;
}

function describe(checkout: Checkout, invocation: Invocation, directory: string): FoundUnit {
  const unread = { directory, module: undefined, includes: [], isExcluded: false };
  try {
    return refusingOverflow(() => {
      checkout.work = LIMITS.work;
      const configuration = glanceAt(checkout, invocation, directory);
      if (!configuration) return unread;
      const source = findSource(configuration);
      const includes = configuration.includes().flatMap(({ file }) => (file instanceof ConfigFile ? file.path : []));
      // What a default of `get_env` switches off, a pipeline may switch on.
      const excluded = isExcluded(configuration) && configuration.reading.defaultsTaken.size === 0;
      return {
        directory,
        module: source.kind === "local" ? source.directory : undefined,
        includes,
        isExcluded: excluded,
      };
    });
  } catch (error) {
    // The unit's own check reports why it cannot be read.
    if (isInputError(error)) return unread;
    throw error;
  }
}

const described = new WeakMap<Checkout, Map<string, FoundUnit>>();

/** The units among some folders with a `terragrunt.hcl`. One that another includes is no unit. */
export function unitsAmong(loader: ModuleLoader, invocation: Invocation, folders: readonly string[]): FoundUnit[] {
  const checkout = checkoutOf(loader);
  const known = remember(described, checkout, () => new Map<string, FoundUnit>());
  const all = folders.map((each) => remember(known, each, () => describe(checkout, invocation, each)));
  const included = new Set(all.flatMap(({ includes }) => includes));
  return all.filter(({ directory }) => !included.has(childPath(directory, "terragrunt.hcl")));
}
