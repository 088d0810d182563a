import { defineId } from "../id/define-id.js";
import type { ProviderDeclaration } from "../model/provider-declaration.js";
import type { TypeDeclaration } from "../model/type-declaration.js";
import { InputError } from "../source/input-error.js";
import { remember } from "../source/once.js";
import type { VersionRange } from "../version/range.js";
import { compareVersions } from "../version/version.js";
import { builtInProvider } from "./built-in-provider.js";
import { isPackFor } from "./lazy-pack.js";
import { API_VERSION, type Pack } from "./pack.js";
import type { Rule } from "./rule.js";

/** What the packs know of one provider, for the versions of it that may be in use. */
export interface Knowledge {
  readonly declaration: ProviderDeclaration | undefined;
  readonly version: VersionRange;
  readonly newerThanData: boolean;
  /** The declaration in the newest release that may be in use. */
  type(name: string): TypeDeclaration | undefined;
  /** The declaration in each of them, the newest first. */
  types(name: string): readonly (TypeDeclaration | undefined)[];
}

const majorOf = (version: string): number => Number.parseInt(version, 10);

/** The releases to judge by, the newest first. None where the major version is not covered. */
function releasesFor({ releases = [] }: ProviderDeclaration, version: VersionRange): string[] {
  if (releases.length === 0) return [version.newest ?? "0.0.0"];
  const covered = (each: string | undefined): each is string =>
    each !== undefined && releases.some((release) => majorOf(release) === majorOf(each));
  if (version.exact) return [version.exact].filter(covered);
  const inRange = releases.filter((release) => version.meets(release) !== "none").reverse();
  return inRange.length > 0 ? inRange : [version.newest].filter(covered);
}

/** Where no pack says otherwise, a type with such a name is imported by the very secret that it holds. */
function secretByName(type: string): TypeDeclaration | undefined {
  if (!/_(?:password|passphrase|bytes|private_key)$/.test(type)) return undefined;
  return { id: defineId(["{id}"], { parts: { id: { assigned: true, pattern: /.*/ } }, secret: true }), logical: true };
}

export function knowledgeOf(packs: readonly Pack[], source: string, version: VersionRange): Knowledge {
  const declaration =
    packs.findLast((pack) => isPackFor(pack, source))?.provider ??
    (builtInProvider.sources.includes(source) ? builtInProvider : undefined);
  const releases = declaration ? releasesFor(declaration, version) : [];
  const last = declaration?.releases?.at(-1);
  const newest = new Map<string, TypeDeclaration | undefined>();
  const all = new Map<string, (TypeDeclaration | undefined)[]>();
  return {
    declaration,
    version,
    newerThanData:
      last !== undefined && releases.length > 0 && releases.every((each) => compareVersions(each, last) > 0),
    type: (name) =>
      remember(
        newest,
        name,
        () => (releases[0] ? declaration?.type(name, releases[0], source) : undefined) ?? secretByName(name),
      ),
    types: (name) => remember(all, name, () => releases.map((release) => declaration?.type(name, release, source))),
  };
}

const VISITORS = ["import", "resource", "stateObject", "provider", "change", "graph"];

function ruleFault(rule: Partial<Rule> | undefined): string | undefined {
  if (!rule?.name) return "has no name";
  if (!["error", "warning", "info"].includes(rule.severity ?? "")) return "needs a severity of error, warning or info";
  const stray = Object.entries(rule).find(([name, value]) => typeof value === "function" && !VISITORS.includes(name));
  return stray && `has a function ${stray[0]}, and the visitors are ${VISITORS.join(", ")}`;
}

/** Refuses what is no pack, or one for another version of the API. A pack that is given twice counts once. */
export function validPacks(given: readonly unknown[]): Pack[] {
  const byName = new Map<string, Pack>();
  for (const each of given) {
    const pack = (each ?? {}) as Partial<Pack>;
    const { name, apiVersion } = pack;
    if (typeof name !== "string" || apiVersion === undefined) {
      throw new InputError("One of the packs is no pack. Make each with definePack({ name, rules }).");
    }
    if (apiVersion !== API_VERSION) {
      throw new InputError(
        `The pack "${name}" is built for version ${apiVersion} of the plugin API, and this tfcustoms has version ` +
          `${API_VERSION}. Upgrade the older of the two.`,
      );
    }
    if (name === "core") throw new InputError('The pack name "core" is taken by the built-in rules.');
    // Looking at the rules of a lazy pack would load it.
    const rules = pack.lazySources ? [] : (pack.rules ?? []);
    rules.forEach((rule, index) => {
      const fault = ruleFault(rule);
      if (fault) throw new InputError(`rules[${index}] of the pack "${name}" ${fault}.`);
    });
    byName.set(name, each as Pack);
  }
  return [...byName.values()];
}

/** Refuses a key of `given` that is misspelt, or a value that its pack cannot take. */
export function validateGiven(packs: readonly Pack[], given: Readonly<Record<string, string>>): void {
  // A lazy pack's keys start with its name, so it is loaded only for one of those, or to list the keys for a bare one.
  const mayRead = (pack: Pack): boolean =>
    !pack.lazySources || Object.keys(given).some((key) => !key.includes(".") || key.startsWith(`${pack.name}.`));
  const known = new Map(packs.filter(mayRead).flatMap(({ provider }) => Object.entries(provider?.givens ?? {})));
  for (const [key, value] of Object.entries(given)) {
    const pattern = known.get(key);
    if (pattern && value.search(pattern) < 0)
      throw new InputError(`The value given for ${key} is not of the form ${pattern.source}.`);
    // A key of a pack that is not loaded passes, so that one settings file serves runs with and without it.
    const isOfKnownPack =
      !key.includes(".") || [...known.keys()].some((each) => each.split(".", 1)[0] === key.split(".", 1)[0]);
    if (!pattern && isOfKnownPack)
      throw new InputError(`No pack reads a given ${key}. They read ${[...known.keys()].join(", ") || "none"}.`);
  }
}
