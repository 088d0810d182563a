import { joinPath } from "../source/path.js";
import type { UnknownValue } from "../value/value.js";
import { download, localCopy } from "./cache.js";
import type { Configuration } from "./configuration.js";
import { placeOf } from "./settings.js";
import { GAP, spellingsOf } from "./source-spellings.js";
import { runInStack } from "./stack.js";
import { unseen } from "./values.js";

/** What Terragrunt copies for a unit. */
export interface ModuleSource {
  readonly kind: "none" | "local" | "downloaded" | "unseen";
  /** All that is copied: the part of `source` before `//`. */
  readonly top: string;
  /** The root module within that. Where there is none to be seen, it is the unit's own folder. */
  readonly directory: string;
  /** Where the engine last ran in the cache. */
  readonly cached: string | undefined;
  /** Why it is unseen. */
  readonly cause?: UnknownValue;
}

/** Whether a source is a path, and no URL. */
export const isLocal = (source: string): boolean =>
  /^(?:\.{1,2}(?:[/\\]|$)|[/\\]|[A-Za-z]:[/\\])/.test(source) || !/[:@]|^[\w-]+\.[\w.-]+\//.test(source);

/** Splits a source at its `//` and its `?`. The `//` after a scheme is no such place. */
export function splitSource(source: string): { top: string; subfolder: string; query: string } {
  const [address = "", query = ""] = source.split("?", 2);
  const scheme = /^(?:\w+::)?\w+:\/\/\/?/.exec(address)?.[0].length ?? 0;
  const split = address.indexOf("//", scheme);
  if (split < 0) return { top: address, subfolder: ".", query };
  return { top: address.slice(0, split), subfolder: `./${address.slice(split + 2)}`, query };
}

/** Each text that a unit's `source` may be, without its query. A file that cannot be read may give any. */
export function possibleSources(configuration: Configuration): string[] {
  const written = configuration.sourceBlock()?.written("source");
  if (!written) return configuration.unreadFile() ? [GAP] : [];
  return spellingsOf(written.expression, written.file).map((each) => each.split("?", 1)[0] ?? "");
}

/**
 * Where something that we cannot work out chooses between a release and one folder of the repository, that folder. Some
 * runs use it, and it is all that can be checked.
 */
function onlyLocalSource(configuration: Configuration): string {
  const folders = possibleSources(configuration).filter((each) => each !== "" && !each.includes(GAP) && isLocal(each));
  const [only = "", another] = new Set(folders);
  return another === undefined ? only : "";
}

/** Finds the module of a unit. Nothing is fetched. */
export function findSource(configuration: Configuration): ModuleSource {
  const { own, reading } = configuration;
  const { checkout, invocation } = reading;
  const unit = own.directory;
  const outOfSight = (cause: UnknownValue): ModuleSource => ({
    kind: "unseen",
    top: unit,
    directory: unit,
    cached: undefined,
    cause,
  });

  const { env } = invocation;
  if (env.TG_SOURCE_MAP || env.TERRAGRUNT_SOURCE_MAP) return outOfSight(unseen("a source map may replace the source"));
  const block = configuration.sourceBlock();
  const override = env.TG_SOURCE || env.TERRAGRUNT_SOURCE;
  const value = block?.get("source");
  const unknown = value?.kind === "unknown" ? value : undefined;
  const written = value?.kind === "string" ? value.value : onlyLocalSource(configuration);
  const source = override || written;
  if (source === "") {
    const cause = unknown ?? configuration.unreadFile();
    return cause
      ? outOfSight(cause)
      : { kind: "none", top: unit, directory: unit, cached: localCopy(checkout, unit, unit) };
  }

  const path = source.replace(/^file:\/\//, "");
  const { top, subfolder, query } = splitSource(path);
  if (!isLocal(top)) {
    const copy = download(checkout, unit, subfolder, query);
    if (copy === undefined) {
      const settle = checkout.ungenerated.has(unit)
        ? runInStack(checkout, unit, "run init")
        : "Run `terragrunt init`, and check again.";
      return outOfSight(unseen("the unit's source is remote, and not downloaded", settle));
    }
    const directory = joinPath(copy, subfolder);
    return { kind: "downloaded", top: copy, directory, cached: directory };
  }

  const folder = checkout.resolve(unit, top);
  const directory = checkout.resolve(folder, subfolder);
  if (checkout.entry(directory)?.kind !== "directory") {
    // An empty folder on the way is a submodule that is not checked out.
    const nearest = checkout.upwards(directory).find((each) => checkout.entry(each));
    const isElsewhere = checkout.between(checkout.topOf(unit), directory).startsWith("..");
    if (!block || isElsewhere || nearest === undefined || checkout.list(nearest).length === 0) {
      return outOfSight(unseen("the folder of the unit's source is not at hand", "Check it out, and check again."));
    }
    return outOfSight(
      own.fail("The folder that source names does not exist", placeOf(block, "source"), "Correct the source."),
    );
  }
  const copy = localCopy(checkout, unit, folder);
  return { kind: "local", top: folder, directory, cached: copy && joinPath(copy, subfolder) };
}
