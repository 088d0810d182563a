import { type Fact, holds, parseAddress, type Subject } from "@tfcustoms/core";
import { nonEmpty } from "@tfcustoms/core/kit";
import { fill, regionOf } from "../ids/place.js";
import { QUERY_COMMANDS } from "./query-commands.js";

const argumentsIn = (query: string): string[] => [...query.matchAll(/\{(\w+)/g)].map(([, name = ""]) => name);

/** A quote in a value would end the query's string. */
const breaksQuery = (query: string, subject: Subject): boolean =>
  argumentsIn(query).some((name) => holds(subject.get(name), (value) => /['\\]/.test(value)));

/** Whether a value is known, or will be once another resource has been asked about. */
function isAtHand(fact: Fact): boolean {
  if (fact.kind !== "unknown") return fact.kind === "known";
  const isOfResource = (address: string): boolean => parseAddress(address)?.resource.mode === "managed";
  return (
    fact.pieces?.every((piece) => typeof piece === "string" || ("address" in piece && isOfResource(piece.address))) ??
    false
  );
}

/** The `--query` that prints just the subject's object, where its arguments allow that. */
function exactQuery(type: string, subject: Subject): string | undefined {
  const exact = QUERY_COMMANDS[type]?.exact;
  if (exact === undefined || breaksQuery(exact, subject)) return undefined;
  return argumentsIn(exact).every((name) => isAtHand(subject.get(name))) ? exact : undefined;
}

/** Whether a person has to choose among what the query prints. */
export const listsCandidates = (type: string, subject: Subject): boolean =>
  QUERY_COMMANDS[type]?.listsCandidates === true && exactQuery(type, subject) === undefined;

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
    word(exactQuery(type, subject) ?? found.query),
    "--output",
    "text",
  ];
}
