import {
  defineId,
  holds,
  valueOf,
  type IdGrammar,
  type IdPart,
  type IdParts,
  type IdProblem,
  type Subject,
} from "@tfcustoms/core";
import { partNames } from "@tfcustoms/core/kit";
import { isNodeId } from "./node-id.js";
import { ASSIGNED_NUMBER, isSameName, LOGIN, NAME, NUMBER, OWNER, slugFrom } from "./parts.js";

/** What a part of this name is, unless a type says otherwise. */
const USUAL_PARTS: Readonly<Record<string, IdPart>> = {
  id: ASSIGNED_NUMBER,
  number: ASSIGNED_NUMBER,
  installation_id: NUMBER,
  repository_id: NUMBER,
  role_id: NUMBER,
  group_id: NUMBER,
  owner: OWNER,
  username: LOGIN,
  login: LOGIN,
  repository: { pattern: NAME },
  secret_name: { pattern: NAME },
  variable_name: { pattern: NAME },
  team_slug: { pattern: NAME },
};

/** What `githubId` takes besides the forms. */
export interface GithubIdOptions {
  readonly parts?: Readonly<Record<string, IdPart>>;
  readonly alsoAccepts?: readonly string[];
  /** The importer resolves a node ID in place of the first name. */
  readonly takesNodeId?: boolean;
}

/** Whether a name is the one that the configuration has for a part, however odd it looks. */
const isConfigured = (grammar: IdGrammar, part: string, name: string | undefined, subject?: Subject): boolean =>
  subject !== undefined && holds(grammar.part(part, subject), (configured) => configured === name);

/** An ID that starts with `owner/`, or with a repository's address, where the provider takes the repository alone. */
function ownerInFront(grammar: IdGrammar, id: string, subject?: Subject): IdProblem | undefined {
  const [, named, rest = ""] = /^(?:https:\/\/github\.com\/)?([\w-]+)\/(.+)$/s.exec(id) ?? [];
  const meant = named === undefined ? undefined : grammar.parse(rest);
  if (named === undefined || meant?.repository === undefined) return undefined;
  const owner = subject && valueOf(subject.provider.scope("owner"));
  const isOwn = owner !== undefined && isSameName(owner, named);
  if (
    isConfigured(grammar, "repository", named, subject) &&
    !isConfigured(grammar, "repository", meant.repository, subject)
  )
    return undefined;
  // A file's path may hold slashes, so there the ID also reads as one of a repository that is named after the owner.
  const isOnlyReading = grammar.parse(id) === undefined;
  const isMeant = isOwn && isConfigured(grammar, "repository", meant.repository, subject) && named !== meant.repository;
  if (!isOnlyReading && !isMeant) return undefined;

  const elsewhere =
    owner === undefined || isOwn
      ? ""
      : ` That is ${owner}, so an object of ${named} needs a provider configuration of its own.`;
  return {
    severity: "error",
    message: `The ID has ${named}/ in front of the repository's name. The owner comes from the provider configuration alone.${elsewhere}`,
    correctedId: isOwn ? rest : undefined,
  };
}

function nodeIdForName(grammar: IdGrammar, id: string, takesNodeId: boolean, subject?: Subject): IdProblem | undefined {
  const [first = ""] = partNames(grammar.forms[0] ?? "");
  const parsed = grammar.parse(id);
  // An importer that resolves a node ID does so only for the first name. A repository's name may stand later too.
  const suspects = [
    ...(takesNodeId && parsed ? [] : [{ part: first, text: id.split(/[:/]/, 1)[0] ?? "" }]),
    ...(first === "repository" ? [] : [{ part: "repository", text: parsed?.repository ?? "" }]),
  ];
  const found = suspects.find(({ part, text }) => isNodeId(text) && !isConfigured(grammar, part, text, subject));
  return (
    found && {
      severity: "error",
      message: `${found.text} is a node ID of the GraphQL API, and this type is imported by ${grammar.forms[0] ?? ""}.`,
    }
  );
}

/** Characters that a team's name may have, and that GitHub leaves out of its slug. */
const NOT_IN_SLUG = /[\s&'(),@[\]]/;

function displayNameForSlug(grammar: IdGrammar, id: string): IdProblem | undefined {
  const parts = grammar.parse(id) ?? {};
  const name = parts.team ?? parts.team_id ?? parts.team_slug;
  if (name === undefined || !NOT_IN_SLUG.test(name)) return undefined;
  const slug = valueOf(slugFrom(name));
  const wanted = parts.team_slug === undefined ? "its number or its slug" : "its slug";
  return {
    severity: "error",
    message: `${JSON.stringify(name)} is a team's display name. GitHub finds a team only by ${wanted}, with which the address of its page ends.`,
    correctedId: slug && id.replace(name, slug),
  };
}

function ignoredOwner({ owner: named }: IdParts, subject?: Subject): IdProblem | undefined {
  const owner = subject && valueOf(subject.provider.scope("owner"));
  if (named === undefined || owner === undefined || isSameName(named, owner)) return undefined;
  return {
    severity: "warning",
    message: `The ID names the owner ${named}, and the provider configuration manages ${owner}.`,
  };
}

/** Declares the IDs of a GitHub type, with the checks for the mistakes that all of them invite. */
export function githubId(forms: readonly string[], options: GithubIdOptions = {}): IdGrammar {
  const names = forms.flatMap(partNames);
  const parts = Object.fromEntries(names.map((name) => [name, options.parts?.[name] ?? USUAL_PARTS[name] ?? {}]));
  const grammar: IdGrammar = defineId(forms, {
    parts,
    alsoAccepts: options.alsoAccepts ?? [],
    validate: (id, subject) =>
      (names[0] === "repository" ? ownerInFront(grammar, id, subject) : undefined) ??
      nodeIdForName(grammar, id, options.takesNodeId ?? false, subject) ??
      displayNameForSlug(grammar, id) ??
      (parts.owner === OWNER ? ignoredOwner(grammar.parse(id) ?? {}, subject) : undefined),
  });
  return grammar;
}
