import { ModuleLoader } from "../config/module-loader.js";
import type { ParsedFile } from "../config/parse-file.js";
import type { Entry } from "../source/files.js";
import { once, remember } from "../source/once.js";
import { childPath, joinPath } from "../source/path.js";
import { readText, SIGNATURE } from "./cache.js";
import type { Checkout } from "./checkout.js";
import type { Configuration } from "./configuration.js";
import { generateFiles, type Generation } from "./generated-files.js";
import type { ModuleSource } from "./module-source.js";
import { parseContents, type ParsedContents } from "./parse-contents.js";
import { editedPath } from "./stack.js";
import { formatPlace, type Span } from "../source/span.js";
import type { UnknownValue, Value } from "../value/value.js";
import { unseen } from "./values.js";
import { WorkingLoader } from "./working-loader.js";

/** A generated file has its signature within so many characters of its start. */
const SIGNATURE_WITHIN = 99;

/** The engine's own folder is not copied from the unit. It lies in the cache. */
const isInDataFolder = (name: string): boolean => /^\.terraform(?:\/|$)/.test(name);

/** Terragrunt copies no hidden file but the lock file. */
const isCopied = (name: string): boolean => name === ".terraform.lock.hcl" || !/(?:^|\/)\.[^/]/.test(name);
const isOutside = (way: string): boolean => /^(?:\.\.(?:\/|$)|\/|[A-Za-z]:)/.test(way);

/**
 * The folder that the engine runs in: the module, the unit's files over that, and the generated files over both. It
 * stands where the module does. Each file is parsed under the path that the user edits.
 */
export class WorkingFolder {
  readonly checkout: Checkout;
  private readonly unit: string;
  private readonly parsedContents = new Map<string, ParsedContents>();

  constructor(
    private readonly configuration: Configuration,
    readonly source: ModuleSource,
    /** The engine runs in a copy, so what lies outside that is missing. */
    private readonly isCopy: boolean,
  ) {
    this.checkout = configuration.reading.checkout;
    this.unit = configuration.own.directory;
  }

  readonly generation = once((): Generation =>
    generateFiles(this.configuration, (name) => {
      const path = this.copiedFrom(name);
      return path !== undefined && this.checkout.entry(path)?.kind === "file"
        ? readText(this.checkout, path)
        : undefined;
    }),
  );

  /** Whether a path lies outside what is copied. */
  isLeftBehind(path: string): boolean {
    return this.isCopy && isOutside(this.checkout.between(this.source.top, path));
  }

  /** A path's name within the folder. Undefined where it lies outside. */
  nameOf(path: string): string | undefined {
    const way = this.checkout.between(this.source.directory, path);
    return isOutside(way) ? undefined : way;
  }

  /** The real file or folder that is copied to a name. */
  copiedFrom(name: string): string | undefined {
    const { checkout, source, unit } = this;
    if (isInDataFolder(name)) return joinPath(source.cached ?? unit, name);
    const inUnit = joinPath(unit, name);
    if (isCopied(name) && checkout.entry(inUnit)) return inUnit;
    const inModule = checkout.resolve(source.directory, name);
    return source.kind === "downloaded" && this.isLeftover(inModule, name) ? undefined : inModule;
  }

  /** Whether an earlier run put a file in the download, from the unit or from a `generate` block. */
  private isLeftover(path: string, name: string): boolean {
    if (this.checkout.entry(path)?.kind !== "file" || !/\.(?:tf|tofu|tfvars)(?:\.json)?$/.test(name)) return false;
    if (this.copiedBefore().includes(`/${name}`)) return true;
    const start = readText(this.checkout, path)?.slice(0, SIGNATURE_WITHIN);
    return start?.includes(SIGNATURE) === true;
  }

  private readonly copiedBefore = once(
    () => readText(this.checkout, childPath(this.source.directory, ".terragrunt-module-manifest")) ?? "",
  );

  /** Whether a generated file that we cannot read may replace the one of this name. */
  private isReplacedUnseen(name: string): boolean {
    return this.generation().unread.some((each) => each.name === name);
  }

  list(name: string): Entry[] | undefined {
    const { checkout, source, unit } = this;
    if (isInDataFolder(name)) return checkout.loader.list(joinPath(source.cached ?? unit, name))?.slice();
    const ofModule = checkout.loader.list(checkout.resolve(source.directory, name));
    const ofUnit = checkout.loader.list(joinPath(unit, name))?.filter((each) => isCopied(childPath(name, each.name)));
    const entries = new Map([...(ofModule ?? []), ...(ofUnit ?? [])].map((entry) => [entry.name, entry]));
    for (const generated of this.generation().files.keys()) {
      const slash = generated.lastIndexOf("/");
      const own = generated.slice(slash + 1);
      if (joinPath(".", generated.slice(0, slash + 1) || ".") === name) entries.set(own, { name: own, kind: "file" });
    }
    return ofModule || ofUnit || entries.size > 0 ? [...entries.values()] : undefined;
  }

  private generated(name: string, role: "config" | "values"): ParsedContents | undefined {
    const file = this.generation().files.get(name);
    return (
      file &&
      remember(this.parsedContents, name, () => parseContents(joinPath(this.unit, name), file.contents, role, file.at))
    );
  }

  /** Why each generated file of configuration, or of variables that the engine loads unasked, cannot be read whole. */
  unreadFiles(role: "config" | "values"): UnknownValue[] {
    const { files, unread } = this.generation();
    const pattern = role === "config" ? /\.(?:tf|tofu)(?:\.json)?$/ : /^(?:terraform|[^/]*\.auto)\.tfvars(?:\.json)?$/;
    const explain = (at: Span, value: Value | undefined): UnknownValue => {
      const cause = value?.kind === "unknown" ? value.cause : undefined;
      const because = `the file that ${formatPlace(at)} generates is not known${cause ? `, since ${cause.because}` : ""}`;
      return unseen(because, cause?.settle);
    };
    const unwritten = unread.filter(({ name }) => (name === undefined ? role === "config" : pattern.test(name)));
    const obscured = [...files.values()].flatMap(({ name, at }) => {
      const value = pattern.test(name) ? this.generated(name, role)?.obscuredBy : undefined;
      return value ? explain(at, value) : [];
    });
    return [...unwritten.map(({ at, cause }) => explain(at, cause)), ...obscured];
  }

  parse(name: string, role: "config" | "values"): ParsedFile | undefined {
    const generated = this.generated(name, role);
    if (generated) return generated.parsed;
    const path = this.isReplacedUnseen(name) ? undefined : this.copiedFrom(name);
    return path === undefined ? undefined : this.checkout.parse(editedPath(this.configuration.reading, path), role);
  }

  /** Reads modules and variables files as the engine finds them there. */
  readonly loader = once((): ModuleLoader => new WorkingLoader(this));
}
