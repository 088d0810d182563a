import { concat, firstSet, mapFact, valueOf, type Fact, type Subject, type TypeDeclaration } from "@tfcustoms/core";

/** The path of the API under which a repository's objects are listed. */
export const inRepository =
  (collection: string) =>
  (subject: Subject): Fact =>
    concat("repos/", subject.provider.scope("owner"), "/", subject.get("repository"), `/${collection}`);

/** The path of the API under which an organization's objects are listed. */
export const inOrganization =
  (collection: string) =>
  (subject: Subject): Fact =>
    concat("orgs/", subject.provider.scope("owner"), `/${collection}`);

/** The path of the API under which an environment's deployment policies are listed. */
export const policiesOfEnvironment =
  (argument: string) =>
  (subject: Subject): Fact =>
    concat(
      inRepository("environments/")(subject),
      mapFact(subject.get(argument), encodeURIComponent),
      "/deployment-branch-policies",
    );

/** How to pick one object from a list of the API. */
export interface Listing {
  path(subject: Subject): Fact;
  /** The jq expression for the items, where the answer is no plain list. */
  readonly items?: string;
  /** The field that tells the objects apart, and the argument that holds it, if that has another name. */
  readonly field: string;
  readonly argument?: string;
  /** A further jq condition that the item meets. */
  readonly also?: string;
  /** The field that holds what GitHub assigned, if that is not `id`. */
  readonly prints?: string;
}

/** The flags that point `gh` at the provider's server. Undefined where `gh` could not name it. */
function serverFlags({ provider }: Subject): string[] | undefined {
  const address = firstSet(provider.get("base_url"), provider.env("GITHUB_BASE_URL"));
  if (address.kind === "absent") return [];
  const host = /^https:\/\/(\w[\w.-]*)(?:\/api\/v3)?\/?$/.exec(valueOf(address) ?? "")?.[1];
  // For GitHub's own servers, `gh` puts `api.` in front of the name by itself.
  return host === undefined ? undefined : ["--hostname", host.replace(/^api\.(?=github\.com$|.+\.ghe\.com$)/, "")];
}

/** A `gh api` command. */
export function ghApi(subject: Subject, path: Fact, filter: Fact): (string | Fact)[] | undefined {
  const server = serverFlags(subject);
  return server && filter.kind === "known" ? ["gh", "api", ...server, "--paginate", path, "--jq", filter] : undefined;
}

/** A command that prints the number that GitHub assigned to an object. */
export function queryOf(listing: Listing): (subject: Subject) => (string | Fact)[] | undefined {
  const { items = ".[]", field, argument = field, also, prints = "id" } = listing;
  const rest = also === undefined ? "" : ` and ${also}`;
  const filter = (value: string): string =>
    `${items} | select(.${field} == ${JSON.stringify(value)}${rest}) | .${prints}`;
  return (subject) => ghApi(subject, listing.path(subject), mapFact(subject.get(argument), filter));
}

/** A command that prints the webhooks with the same events. The URL would say more, and often holds a secret. */
export const webhookQuery =
  (path: Listing["path"]): NonNullable<TypeDeclaration["query"]> =>
  (webhook) => {
    const filter = mapFact(
      webhook.json("events"),
      (events) => `.[] | select((.events | sort) == (${JSON.stringify(events)} | sort)) | .id`,
    );
    return ghApi(webhook, path(webhook), filter);
  };
