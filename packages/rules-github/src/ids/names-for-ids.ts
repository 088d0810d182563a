import { firstSet, known, mapFact, valueOf, type Fact, type IdGrammar, type Subject } from "@tfcustoms/core";
import { isSameName } from "./parts.js";

/** The resource or data source of this type that an argument refers to, if it is looked for under the same owner. */
function referentOfType(subject: Subject, argument: string, type: string): Subject | undefined {
  const referent = subject.referent?.(argument);
  if (referent?.type !== type) return undefined;
  const owner = valueOf(subject.provider.scope("owner"));
  const isSameOwner = owner !== undefined && owner === valueOf(referent.provider.scope("owner"));
  return isSameOwner || referent.provider.address === subject.provider.address ? referent : undefined;
}

/**
 * No schema has an attribute of this name. It holds the name by which a team or a repository is imported, which the
 * same plan may change.
 */
export const IMPORTED_AS = "imported_as";

/** The name of a repository. Its data source may have it as `full_name`, after the owner's. */
export const nameOfRepository = (repository: Subject): Fact =>
  firstSet(repository.get("name"), () =>
    mapFact(repository.get("full_name"), (fullName) => fullName.slice(fullName.indexOf("/") + 1)),
  );

/** The name of the repository whose node ID an argument holds. An importer finds no other owner's by its name. */
export function repositoryBehind(subject: Subject, argument: string): string | undefined {
  const repository = referentOfType(subject, argument, "github_repository");
  if (!repository) return undefined;
  const fullName = repository.get("full_name");
  const owner = valueOf(subject.provider.scope("owner")) ?? "";
  const isOwn = fullName.kind === "absent" || isSameName(valueOf(fullName)?.split("/", 1)[0] ?? "/", owner);
  return isOwn ? (valueOf(repository.attribute(IMPORTED_AS)) ?? valueOf(nameOfRepository(repository))) : undefined;
}

/** The slug of the team whose number `team_id` holds. */
export function teamBehind(subject: Subject): string | undefined {
  const team = referentOfType(subject, "team_id", "github_team");
  return team && (valueOf(team.attribute(IMPORTED_AS)) ?? valueOf(team.attribute("slug")));
}

/** A grammar that has a name for a part where only GitHub knows the number or node ID, so that no lookup is needed. */
export function withNameFor(
  name: string,
  grammar: IdGrammar,
  nameOf: (subject: Subject) => string | undefined,
): IdGrammar {
  return {
    ...grammar,
    part(each, subject) {
      const fact = grammar.part(each, subject);
      const text = each === name && fact.kind === "unknown" ? nameOf(subject) : undefined;
      return text === undefined ? fact : known(text);
    },
  };
}
