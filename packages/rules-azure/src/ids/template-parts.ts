import { absent, type Fact, type IdPart, type Subject } from "@tfcustoms/core";
import { nonEmpty } from "@tfcustoms/core/kit";
import type { AzureRow } from "../table/type-row.js";
import { domainOf } from "./domains.js";
import { segmentAfter } from "./segment-after.js";
import { memberOf, type Source, type Template } from "./templates.js";

/** The ID of anything, from a subscription or a management group down. */
export const SCOPE = /(?:\/[^/|]+)+/;

/** Most types that lie in a scope store it as the ID spells it, even with a slash at its end. */
const SCOPE_AS_WRITTEN = /(?:\/[^/|]+)+\/?/;

/** Azure ignores letter case in IDs, so it matters only where the provider is proven to compare it. */
const inAnyCase = (inId: string, configured: string): boolean => inId.toLowerCase() === configured.toLowerCase();

/** Some scopes may be configured by a bare name, which cannot be compared with an ID. */
const isSameAsWritten = (inId: string, configured: string): boolean =>
  !configured.startsWith("/") || inAnyCase(inId, configured);

const isSameScope = (inId: string, configured: string): boolean => isSameAsWritten(inId, configured.replace(/\/$/, ""));

/** No schema has an attribute of this name, so only an import or an answer gives it a value. */
function attributeFor(source: Source): string | undefined {
  if (source.kind === "assigned-scope") return "scope_segments";
  return source.kind === "assigned" ? `${memberOf(source.key)}_segment` : undefined;
}

/** The parts of a type's templates, each with the way to compute it from a resource. */
export function partsOfTemplates(
  templates: readonly Template[],
  { assigned = [], exactCase = [], slips = [] }: Pick<AzureRow, "assigned" | "exactCase" | "slips">,
  joinsWithBar: boolean,
): Record<string, IdPart> {
  const isSet = (source: Source, subject: Subject): boolean =>
    !("argument" in source) ||
    assigned.includes(source.argument) ||
    nonEmpty(subject.get(source.argument)).kind !== "absent";

  /** The first template whose arguments are all set. */
  function templateFor(subject: Subject): Template | undefined {
    if (templates.length === 1) return templates[0];
    return templates.find(({ sources }) => [...sources.values()].every((source) => isSet(source, subject)));
  }

  function valueFor(name: string, subject: Subject): Fact {
    const source = templateFor(subject)?.sources.get(name);
    switch (source?.kind) {
      case undefined:
        return absent;
      case "subscription":
        return subject.provider.scope("subscription");
      case "domain":
        return domainOf(name, subject.provider);
      case "segment":
        return segmentAfter(subject, source.argument, source.key);
      case "argument":
      case "scope":
        return assigned.includes(source.argument)
          ? subject.attribute(source.argument)
          : nonEmpty(subject.get(source.argument));
      case "assigned":
      case "assigned-scope":
        return subject.attribute(attributeFor(source) ?? "");
    }
  }

  function describe(name: string): IdPart {
    const sources = templates.flatMap((template) => template.sources.get(name) ?? []);
    const [source, ...others] = sources;
    const argumentOf = (each: Source): string | undefined => ("argument" in each ? each.argument : attributeFor(each));
    const first = source && argumentOf(source);
    const argument = others.every((other) => argumentOf(other) === first) ? first : undefined;
    const isScope = source?.kind === "scope" || source?.kind === "assigned-scope";
    const mindsCase = name !== "subscription" && sources.every((each) => exactCase.includes(argumentOf(each) ?? ""));
    const part: IdPart = {
      from: (subject) => valueFor(name, subject),
      argument,
      assigned: source?.kind.startsWith("assigned") === true || assigned.includes(argument ?? ""),
    };
    // A name may hold a bar, as those of alerts often do, unless the provider splits the ID there.
    const segment = joinsWithBar ? /[^/|]+/ : /[^/]+/;
    if (!isScope) return { ...part, pattern: segment, same: mindsCase ? undefined : inAnyCase };
    const leads = templates.every(({ form }) => form.startsWith(`{${name}}`));
    return leads && mindsCase && slips.includes("doubled-slash")
      ? { ...part, pattern: SCOPE_AS_WRITTEN, same: isSameAsWritten }
      : { ...part, pattern: SCOPE, same: isSameScope };
  }

  const names = templates.flatMap(({ sources }) => [...sources.keys()]);
  return Object.fromEntries([...new Set(names)].map((name) => [name, describe(name)]));
}
