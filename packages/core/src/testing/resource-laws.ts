import { valueOf } from "../model/fact.js";
import type { Import } from "../model/import.js";
import type { Placement } from "../model/type-declaration.js";
import type { Finding } from "../report/report.js";
import { addressOf, inspectSamples, type Sample, type SampleImport, type SampleProvider } from "./sample-estate.js";
import { partsAgree } from "./vary-parts.js";

/** A type that breaks a law, and how. */
export interface Breach {
  readonly type: string;
  readonly detail: string;
}

/** The rules that judge an ID against its resource. */
const RULES_OF_IDS = ["core/id-format", "core/id-mismatch", "core/provider-scope"];

/** The samples whose ID follows from their arguments, each with that ID. */
export function withBuiltIds(provider: SampleProvider, samples: readonly Sample[]): SampleImport[] {
  const ids = new Map(
    inspectSamples(provider, samples)
      .ids()
      .ids.map(({ address, id }) => [address, id]),
  );
  return samples.flatMap((sample, index) => {
    const id = ids.get(addressOf(sample, index));
    return typeof id === "string" ? { ...sample, id } : [];
  });
}

/** Checks the imports, and gives each finding with the import that it is about. */
function findingsOn<T extends SampleImport>(provider: SampleProvider, imports: readonly T[]): [T, Finding][] {
  const { findings, failures } = inspectSamples(provider, imports).check();
  // Imports that are not checked would obey any law.
  const broken = failures[0] ?? findings.find(({ rule }) => rule === "core/syntax");
  if (broken) throw new Error(`The samples could not be checked: ${broken.message}`);
  const byAddress = new Map(imports.map((each, index) => [addressOf(each, index), each]));
  return findings.flatMap((finding) =>
    [finding.address, ...(finding.also ?? [])].flatMap((address): [T, Finding][] => {
      const sample = byAddress.get(address ?? "");
      return sample ? [[sample, finding]] : [];
    }),
  );
}

/** The law that an ID passes `check`: no rule finds fault with its form, its parts or its scope. */
export function failingCheck(provider: SampleProvider, imports: readonly SampleImport[]): Breach[] {
  return findingsOn(provider, imports)
    .filter(([, { rule, severity }]) => RULES_OF_IDS.includes(rule) && severity !== "info")
    .map(([{ type, id }, { message }]) => ({ type, detail: `${id} draws: ${message}` }));
}

/** The mistakes that people make with the IDs of any provider. */
function commonMistakes(id: string): string[] {
  const separator = /[,|:/]/.exec(id)?.[0];
  const otherSeparator = separator === undefined ? [] : [id.replaceAll(separator, separator === "," ? "/" : ",")];
  return [`/${id}`, `${id}/`, id.toLowerCase(), ...otherSeparator];
}

/** The law that what `--fix` writes for a mistake in a built ID names the same object, and passes `check`. */
export function wrongFixes(
  provider: SampleProvider,
  built: readonly SampleImport[],
  mistakesIn: (id: string) => readonly string[],
): Breach[] {
  const mistaken = built.flatMap((sample) => {
    const ids = new Set([...commonMistakes(sample.id), ...mistakesIn(sample.id)]);
    // Only a mistake that the grammar sees can be fixed, and leaving out the others keeps the test quick.
    const isSeen = (id: string): boolean => !sample.grammar.parse(id) || sample.grammar.validate?.(id) !== undefined;
    return [...ids].filter(isSeen).map((id) => ({ ...sample, id, meant: sample.id }));
  });
  const fixes = findingsOn(provider, mistaken).flatMap(([sample, { edit, suggestedId }]) =>
    edit && suggestedId !== undefined ? { ...sample, id: suggestedId, given: sample.id } : [],
  );
  // That a built ID passes is the law before this one.
  const others = fixes.filter(({ id, meant }) => id !== meant);
  const elsewhere = others.filter(
    ({ grammar, id, meant }) => !partsAgree(grammar, grammar.parse(meant) ?? {}, grammar.parse(id) ?? {}),
  );
  return [
    ...elsewhere.map(({ type, given, id, meant }) => ({
      type,
      detail: `${given} is fixed to ${id}, and the object is ${meant}`,
    })),
    ...(others.length > 0 ? failingCheck(provider, others) : []),
  ];
}

function placesOf({ resource }: Import, id: string): readonly Placement[] {
  const { declaration } = resource;
  return declaration?.locate?.(resource, declaration.id?.parse(id) ?? {}, id) ?? [];
}

/** What is wrong with where one ID is looked up, as it is and when it is moved to each of these places. */
function lostScope(target: Import, id: string, places: readonly Readonly<Record<string, string>>[]): string[] {
  return placesOf(target, id).flatMap((place) => {
    const lookedUp = valueOf(place.lookedUp);
    const configured = valueOf(place.configured);
    if (lookedUp !== undefined && configured !== undefined && lookedUp !== configured) {
      return `${id} is looked up in ${place.name} ${lookedUp}, and the resource is in ${configured}`;
    }
    return places.flatMap(({ [place.name]: to }) => {
      const moved = to === undefined ? undefined : place.move?.(to);
      const found = moved === undefined ? undefined : placesOf(target, moved).find(({ name }) => name === place.name);
      const isLost = moved !== undefined && (!found || valueOf(found.lookedUp) !== to);
      return isLost ? `${id} is moved to ${to ?? ""} as ${moved}, which is not looked up there` : [];
    });
  });
}

/** A sample's arguments in another scope. One that names the old scope, as an ARN does its region, follows. */
function movedArguments(
  sample: Sample,
  from: SampleProvider["settings"],
  to: Readonly<Record<string, string>>,
): Sample["arguments"] {
  const move = (text: string): string =>
    Object.entries(to).reduce(
      (moved, [name, value]) => (from[name] === undefined ? moved : moved.replaceAll(from[name], value)),
      text,
    );
  const moved = Object.entries(sample.arguments).map(
    ([name, value]) => [name, typeof value === "string" ? move(value) : value] as const,
  );
  return { ...Object.fromEntries(moved), ...to };
}

/**
 * The law that scope is kept. A resource that sets its own scope, away from its provider's, gets an ID that is looked up
 * there, or none. An ID that is moved to a place is looked up in that place.
 */
export function lostScopes(
  provider: SampleProvider,
  samples: readonly Sample[],
  elsewhere: Readonly<Record<string, string>>,
): Breach[] {
  const away = samples.map((sample) => ({
    ...sample,
    arguments: movedArguments(sample, provider.settings, elsewhere),
  }));
  const { graph } = inspectSamples(provider, withBuiltIds(provider, away));
  return graph.imports().flatMap((target) => {
    const details = lostScope(target, valueOf(target.id) ?? "", [elsewhere, provider.settings]);
    return details.map((detail) => ({ type: target.resource.type, detail }));
  });
}
