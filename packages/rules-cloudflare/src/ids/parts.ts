import { firstSet, known, type IdPart } from "@tfcustoms/core";
import { tidied } from "@tfcustoms/core/kit";

const SEGMENT = /[^/]+/;

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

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
