import { objectsIn, parseDocument, textOf, type JsonObject } from "../source/document.js";
import { ancestors } from "../source/files.js";
import { UNLOCK } from "../source/git-crypt.js";
import { once } from "../source/once.js";
import { childPath, isWithin, joinPath } from "../source/path.js";
import { decodeText, readIfPresent } from "../source/text.js";
import { isConstraint, satisfies } from "../version/constraint.js";
import type { Engine } from "../version/engine.js";
import type { Product } from "../version/traits.js";
import { argument, literalText } from "./body.js";
import type { ModuleLoader } from "./module-loader.js";
import type { Module, ModuleCall } from "./module.js";

/** Why the files of a module are not at hand. `not-copied` is a folder that Terragrunt leaves behind. */
export interface Unavailable {
  readonly reason: "not-installed" | "stale" | "submodule" | "no-folder" | "not-copied" | "encrypted";
  /** A clause that follows the module's address: "is not installed". */
  readonly because: string;
}

/** What brings the files of a module, as a sentence. */
export function howToGet({ reason }: Unavailable, engine: Engine): string {
  if (reason === "encrypted") return `${UNLOCK}.`;
  if (reason === "submodule") return "Run `git submodule update --init --recursive`.";
  return reason === "not-installed" || reason === "stale"
    ? `Run \`${engine.commandFor("get")}\`.`
    : "Correct the source.";
}

export const isLocalSource = (source: string | undefined): source is `.${string}` => /^\.\.?[/\\]/.test(source ?? "");

/** `init` records a source in its full spelling, with these words added. */
const ADDED_WORDS = new Set([
  "git",
  "hg",
  "s3",
  "gcs",
  "https",
  "http",
  "ssh",
  "www",
  "registry",
  "terraform",
  "opentofu",
  "io",
  "org",
]);

const wordsOf = (source: string): string[] =>
  source
    .toLowerCase()
    .split(/[^a-z\d.]+|\.(?=[a-z])/)
    .filter((word) => word !== "" && !ADDED_WORDS.has(word));

/** Whether what `init` installed is what the call asks for now. */
function isCurrent(record: JsonObject, source: string, call: ModuleCall): boolean {
  const recorded = textOf(record.Source);
  // For a bucket, init also spells out the endpoint.
  const isSameSource =
    recorded === undefined ||
    /^(?:s3|gcs)::/.test(recorded) ||
    wordsOf(recorded).sort().join() === wordsOf(source).sort().join();
  const version = textOf(record.Version);
  const constraint = literalText(argument(call.block, "version"));
  return isSameSource && (!version || !constraint || !isConstraint(constraint) || satisfies(version, constraint));
}

/** Finds the folder of each module that one root module calls. */
export class ModuleLocator {
  /** `computedSource` works out a source that is no literal, as OpenTofu allows. */
  constructor(
    private readonly loader: ModuleLoader,
    private readonly root: Module,
    private readonly product: Product,
    private readonly dataDirectory: string,
    private readonly computedSource?: (call: ModuleCall) => string | undefined,
  ) {}

  /** `from` is the caller's path from the root module, and `names` are those of the calls that lead to the module. */
  locate(call: ModuleCall, from: string, names: readonly string[]): { path: string; module: Module } | Unavailable {
    const source = call.source ?? (names.length === 1 ? this.computedSource?.(call) : undefined);
    if (isLocalSource(source)) return this.local(joinPath(from, source));

    const record = this.installed().get(names.join("."));
    if (record && source !== undefined && !isCurrent(record, source, call)) {
      return { reason: "stale", because: "has changed its source or version since it was installed" };
    }
    const path = textOf(record?.Dir);
    const module = path === undefined ? undefined : this.load(path);
    return path !== undefined && module ? { path, module } : { reason: "not-installed", because: "is not installed" };
  }

  private local(path: string): { path: string; module: Module } | Unavailable {
    const module = this.load(path);
    if (module?.diagnostics.some(({ code }) => code === "encrypted"))
      return { reason: "encrypted", because: "has a file that git-crypt has encrypted" };
    if (module?.files.length) return { path, module };
    const submodule = this.emptySubmodules().find((each) => isWithin(each, joinPath(this.root.directory, path)));
    if (submodule !== undefined) {
      return { reason: "submodule", because: "is in a git submodule that is not checked out" };
    }
    if (module) return { path, module };
    return { reason: "no-folder", because: "names a folder that does not exist" };
  }

  private load(path: string): Module | undefined {
    return this.loader.load(joinPath(this.root.directory, path), this.product);
  }

  /** What `init` recorded of each module, by the names of the calls that lead to it. */
  private readonly installed = once(() => {
    const name = joinPath(this.dataDirectory, "modules/modules.json");
    const content = readIfPresent(this.loader.files, name);
    const manifest = content === undefined ? {} : parseDocument({ name, content }, "Run init again.");
    return new Map(objectsIn(manifest.Modules).map((record) => [textOf(record.Key) ?? "", record]));
  });

  /** The folders of the repository's submodules that are missing or empty. */
  private readonly emptySubmodules = once(() =>
    ancestors(this.loader.files, this.root.directory).directories.flatMap((directory) => {
      const text = decodeText(readIfPresent(this.loader.files, childPath(directory, ".gitmodules")) ?? "");
      const paths = [...text.matchAll(/^[ \t]*path[ \t]*=(.*)/gm)].map(([, path = ""]) =>
        joinPath(directory, path.trim().replace(/^"(.*)"$/, "$1")),
      );
      return paths.filter((path) => (this.loader.list(path) ?? []).every(({ name }) => name.startsWith(".")));
    }),
  );
}
