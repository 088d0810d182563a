import { type Fact, holds, type Subject } from "@tfcustoms/core";
import { nonEmpty } from "@tfcustoms/core/kit";
import { fill, regionOf } from "../ids/place.js";
import { QUERY_COMMANDS } from "./query-commands.js";

/** A quote in a value would end the query's string. */
const breaksQuery = (query: string, subject: Subject): boolean =>
  [...query.matchAll(/\{(\w+)/g)].some(([, name = ""]) => holds(subject.get(name), (value) => /['\\]/.test(value)));

/** The flags that make the command ask where the subject's provider does. */
function scopeFlags(subject: Subject): (string | Fact)[] {
  const region = regionOf(subject);
  // A profile that is set and not known leaves no command at all, since the default one may be another account's.
  const profile = nonEmpty(subject.provider.get("profile"));
  return [
    ...(region.kind === "known" ? ["--region", region] : []),
    ...(profile.kind === "absent" ? [] : ["--profile", profile]),
  ];
}

/** The words of an `aws` command that prints what AWS assigned to an object, or the candidates for it. */
export function queryFor(type: string, subject: Subject): readonly (string | Fact)[] | undefined {
  const found = QUERY_COMMANDS[type];
  if (!found || breaksQuery(found.query, subject)) return undefined;
  const word = (text: string): string | Fact => (text.includes("{") ? fill(text, subject) : text);
  return [
    "aws",
    ...found.command.split(" ").map(word),
    ...scopeFlags(subject),
    "--query",
    word(found.query),
    "--output",
    "text",
  ];
}
