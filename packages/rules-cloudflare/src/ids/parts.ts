import { firstSet, known, valueOf, type IdGrammar, type IdPart, type IdProblem, type Subject } from "@tfcustoms/core";
import { percentDecoded, tidied } from "@tfcustoms/core/kit";

const SEGMENT = /[^/]+/;

const decoded = (text: string): string => percentDecoded(text) ?? text;

/** A part that may hold slashes, which version 5 takes percent-encoded. */
const encoded = (argument: string): IdPart => ({
  pattern: SEGMENT,
  from: (subject) => tidied(subject.get(argument), (text) => text.replace(/[%/]/g, encodeURIComponent)),
  same: (inId, configured) => decoded(inId) === decoded(configured),
});

/** What is the same for the parts of one name in all types. */
export const partsIn = (isVersion5: boolean): Record<string, IdPart> => ({
  account_id: { pattern: SEGMENT },
  zone_id: { pattern: SEGMENT },
  jurisdiction: { from: (subject) => firstSet(subject.get("jurisdiction"), known("default")) },
  ...(isVersion5 ? { key_name: encoded("key_name"), url: encoded("url") } : {}),
});

/** An ID that ends with the resource's key or URL as it is, slashes and all. */
export function unencodedSlash(grammar: IdGrammar, id: string, subject?: Subject): IdProblem | undefined {
  const name = ["key_name", "url"].find((each) => each in grammar.parts);
  if (!subject || name === undefined || grammar.parse(id)) return undefined;
  const own = valueOf(subject.get(name));
  const inId = valueOf(grammar.part(name, subject));
  if (own === undefined || inId === undefined || own === inId || !id.endsWith(`/${own}`)) return undefined;
  const correctedId = id.slice(0, -own.length) + inId;
  if (!grammar.parse(correctedId)) return undefined;
  return { severity: "error", message: `A slash in ${name} must be written as %2F in the ID.`, correctedId };
}
