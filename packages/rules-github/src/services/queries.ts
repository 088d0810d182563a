import { concat, mapFact, type Fact, type Subject, type TypeDeclaration } from "@tfcustoms/core";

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

/** How to pick one object from a list of the API. */
export interface Listing {
  path(subject: Subject): Fact;
  /** The jq expression for the items, where the answer is no plain list. */
  readonly items?: string;
  /** The field that tells the objects apart, and the argument that holds it, if that has another name. */
  readonly field: string;
  readonly argument?: string;
}

/** A `gh api` command. There is none for another server than github.com, which the command would not ask. */
export function ghApi({ provider }: Subject, path: Fact, filter: Fact): (string | Fact)[] | undefined {
  const isOtherServer = [provider.get("base_url"), provider.env("GITHUB_BASE_URL")].some(
    ({ kind }) => kind !== "absent",
  );
  return isOtherServer || filter.kind !== "known" ? undefined : ["gh", "api", "--paginate", path, "--jq", filter];
}

/** A command that prints the number that GitHub assigned to an object. */
export function queryOf(listing: Listing): NonNullable<TypeDeclaration["query"]> {
  const { items = ".[]", field, argument = field } = listing;
  const filter = (value: string): string => `${items} | select(.${field} == ${JSON.stringify(value)}) | .id`;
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
