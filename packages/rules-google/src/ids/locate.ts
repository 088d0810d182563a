import {
  type Fact,
  holds,
  type IdGrammar,
  type IdParts,
  known,
  type Placement,
  type Subject,
  type TypeDeclaration,
  unknown,
} from "@tfcustoms/core";
import { isScopeName, lastSegment, providerScope, type ScopeName } from "../scopes.js";
import type { GoogleRow } from "../table/type-row.js";
import { defaultLocation } from "./part-reader.js";
import { rewriteName } from "./rewrite.js";

/** What an importer does with the project and region in an ID. */
export interface ScopeHandling {
  /** It keeps the project as the ID spells it, so that a number differs from the project's ID. */
  readonly storesProject: boolean;
  /** It takes this from the provider, whatever the ID says. */
  readonly ignored?: ScopeName | undefined;
}

const isNumber = (project: string): boolean => /^\d+$/.test(project);

/** Where the provider looks when the ID does not say. */
function fallback(name: string, subject: Subject, row: GoogleRow, configured: Fact): Fact {
  if (!isScopeName(name)) return defaultLocation(subject, row);
  // Where nothing that we see sets it, not even for the resource, it must come from an environment that we do not see.
  return configured.kind === "unknown" ? providerScope(subject, name) : subject.provider.scope(name);
}

/**
 * Tells where an import looks for its object. An ID's missing project, region or zone comes from the provider, and
 * never from the resource.
 */
export function locator(
  grammar: IdGrammar,
  row: GoogleRow,
  { storesProject, ignored }: ScopeHandling,
): TypeDeclaration["locate"] {
  const names = Object.keys(grammar.parts).filter(
    (name) => isScopeName(name) || (name === "location" && row.omitted?.location),
  );

  function place(name: string, subject: Subject, parts: IdParts): Placement {
    // A dash is the API's wildcard, which finds the object wherever it is.
    const named = parts[name];
    if (named === "-")
      return { name, lookedUp: unknown("the ID has a wildcard"), configured: grammar.part(name, subject) };
    let configured = grammar.part(name, subject);
    const lookedUp = named === undefined || name === ignored ? fallback(name, subject, row, configured) : known(named);
    const isNumberAgainstId =
      name === "project" && holds(lookedUp, (one) => holds(configured, (other) => isNumber(one) !== isNumber(other)));
    if (isNumberAgainstId && !(storesProject && subject.get(name).kind !== "absent")) {
      configured = unknown("a project's number cannot be compared with a project's ID offline");
    }
    if (
      name === "location" &&
      holds(lookedUp, (one) => holds(configured, (other) => one.toLowerCase() === other.toLowerCase()))
    ) {
      configured = lookedUp;
    }
    return { name, named, lookedUp, configured, argument: grammar.parts[name]?.argument ?? name };
  }

  return (subject, parts, id) => {
    const problem = id === undefined ? undefined : grammar.validate?.(id, subject);
    // An identity that has a resource name in it says where its object is, although not in a part of its own.
    const isImplied = id === undefined && Object.values(parts).some((value) => value?.includes("/"));
    const places = names.filter((name) => !isImplied || name in parts);
    // The parts of an ID that is misread say nothing about where its object is.
    return problem && problem.severity !== "info" ? [] : places.map((name) => place(name, subject, parts));
  };
}

/** Where an object of a type without an importer is, so that it can be told for one that another type imports. */
export function locateByArguments(subject: Subject): Placement[] {
  return ["project", "zone"].flatMap((name) => {
    const configured = rewriteName(subject.get(name), lastSegment);
    return configured.kind === "absent" ? [] : { name, lookedUp: configured, configured };
  });
}
