import { defineId } from "../id/define-id.js";
import type { ProviderDeclaration } from "../model/provider-declaration.js";
import type { TypeDeclaration } from "../model/type-declaration.js";
import { remember } from "../source/once.js";
import type { VersionRange } from "../version/range.js";
import { compareVersions, majorOf } from "../version/version.js";
import { builtInProvider } from "./built-in-provider.js";
import { isPackFor } from "./lazy-pack.js";
import type { Pack } from "./pack.js";

/** What the packs know of one provider, for the versions of it that may be in use. */
export interface Knowledge {
  readonly declaration: ProviderDeclaration | undefined;
  readonly version: VersionRange;
  readonly newerThanData: boolean;
  /** The declaration in the newest release that may be in use. */
  type(name: string): TypeDeclaration | undefined;
  /** The declaration in each of them, the newest first. */
  types(name: string): readonly (TypeDeclaration | undefined)[];
  /** Whether it is proven that none of them has the type. */
  lacksType(name: string): boolean;
}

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

/** Several declarations of one provider as one. Each field comes from the first that has it, and lists are joined. */
function layered(layers: readonly ProviderDeclaration[]): ProviderDeclaration | undefined {
  const [top, ...below] = layers;
  const base = below.length > 0 ? layered(below) : undefined;
  if (!top || !base) return top;
  const joined = (list: (layer: ProviderDeclaration) => readonly string[] | undefined): string[] | undefined =>
    (list(top) ?? list(base)) && [...(list(top) ?? []), ...(list(base) ?? [])];
  return {
    ...base,
    ...top,
    publicSettings: joined((layer) => layer.publicSettings),
    harmlessSettings: joined((layer) => layer.harmlessSettings),
    givens: { ...base.givens, ...top.givens },
    scopes: { ...base.scopes, ...top.scopes },
    data: { ...base.data, ...top.data },
    releases: base.releases ?? top.releases,
    type: (name, version, source) => top.type(name, version, source) ?? base.type(name, version, source),
  };
}

/** The packs for one provider are layered type by type: the last one that knows a type declares it. */
export function knowledgeOf(packs: readonly Pack[], source: string, version: VersionRange): Knowledge {
  const declared = packs.filter((pack) => isPackFor(pack, source)).flatMap(({ provider }) => provider ?? []);
  const layers = [...(builtInProvider.sources.includes(source) ? [builtInProvider] : []), ...declared]
    .reverse()
    .map((layer) => ({ layer, releases: releasesFor(layer, version) }));
  const declaration = layered(layers.map(({ layer }) => layer));
  const releases = declaration ? releasesFor(declaration, version) : [];
  const last = declaration?.releases?.at(-1);

  const newestOf = (name: string): TypeDeclaration | undefined => {
    for (const { layer, releases } of layers) {
      const found = releases[0] === undefined ? undefined : layer.type(name, releases[0], source);
      if (found) return found;
    }
    return secretByName(name);
  };
  const allOf = (name: string): (TypeDeclaration | undefined)[] => {
    const byLayer = layers.map(({ layer, releases }) => releases.map((release) => layer.type(name, release, source)));
    return byLayer.find((types) => types.some(Boolean)) ?? byLayer.at(-1) ?? [];
  };
  const newest = new Map<string, TypeDeclaration | undefined>();
  const all = new Map<string, (TypeDeclaration | undefined)[]>();
  const type = (name: string) => remember(newest, name, () => newestOf(name));
  return {
    declaration,
    version,
    newerThanData:
      last !== undefined && releases.length > 0 && releases.every((each) => compareVersions(each, last) > 0),
    type,
    types: (name) => remember(all, name, () => allOf(name)),
    lacksType: (name) =>
      releases.length > 0 &&
      releases.every((release) => declaration?.lacksType?.(name, release, source)) &&
      (layers.length === 1 || type(name) === undefined),
  };
}
