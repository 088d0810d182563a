import { derive, firstSet, known, mapFact, unknown, type Fact, type IdPart, type Subject } from "@tfcustoms/core";
import { tidied } from "@tfcustoms/core/kit";

/** Whether a text is one of GitHub's numeric IDs. */
export const isNumber = (text: string): boolean => /^\d+$/.test(text);

/** Whether two names are one to GitHub, which ignores their case. */
export const isSameName = (one: string, other: string): boolean => one.toLowerCase() === other.toLowerCase();

/** The name of a repository, an account or a team, or that of a secret: it holds neither separator. */
export const NAME = /[^/:]+/;

/** A number that the configuration sets. */
export const NUMBER: IdPart = { pattern: /\d+/ };

/** A number that GitHub assigns. */
export const ASSIGNED_NUMBER: IdPart = { ...NUMBER, assigned: true };

/** A user's login. */
export const LOGIN: IdPart = { pattern: NAME, same: isSameName };

/** The provider's owner. The importer passes over this part, so a difference has its own message. */
export const OWNER: IdPart = { from: (subject) => subject.provider.scope("owner"), mismatch: "ignored" };

/** A team, by its number or its slug. One of each may name the same team. */
export const TEAM: IdPart = {
  pattern: NAME,
  same: (inId, configured) => isNumber(inId) !== isNumber(configured) || isSameName(inId, configured),
};

/** A part in which the provider spells a colon as `??`. */
export const withEscapedColons = (argument: string): IdPart => ({
  argument,
  from: (subject) => tidied(subject.get(argument), (text) => text.replaceAll(":", "??")),
  // In the last part of an ID, the provider takes a plain colon too.
  same: (inId, configured) => inId.replaceAll(":", "??") === configured,
});

/** The slug that GitHub makes from a team's name, where that is plain enough to be sure of it. */
export function slugFrom(name: string): Fact {
  const slug = name.toLowerCase().replaceAll(" ", "-");
  return /^[a-z][a-z\d]*(?:-[a-z\d]+)*$/.test(slug)
    ? known(slug)
    : unknown("GitHub makes the slug from the team's name");
}

/** The slug of a team. */
export const slugOf = (team: Subject): Fact => firstSet(team.get("slug"), derive(team.get("name"), slugFrom));

/** A number that GitHub assigns, and that state holds only as the last part of `id`. */
export const numberAtEndOfId = (attribute: string): IdPart => ({
  ...ASSIGNED_NUMBER,
  from: (subject) =>
    subject.kind === "state"
      ? mapFact(subject.get("id"), (id) => id.slice(id.lastIndexOf(":") + 1))
      : subject.attribute(attribute),
});
