import { derive, known, secret, unknown, valueOf, type Fact } from "../model/fact.js";
import type { IdGrammar, IdParts } from "../model/id-grammar.js";
import type { Subject } from "../model/subject.js";
import { idHoldsCredential } from "../source/secret-words.js";

/** An ID as it may be shown: secret where the type's IDs are, and where it holds a credential. */
export const guardId = (grammar: IdGrammar | undefined, id: Fact): Fact =>
  grammar?.secret || (id.kind === "known" && idHoldsCredential(id.value)) ? derive(id, secret) : id;

/**
 * What a given ID has for a part that the subject does not tell. Where it has another part's value there, the two are
 * swapped, and this part's value stands in the other's place.
 */
function givenPart(grammar: IdGrammar, subject: Subject, given: IdParts, name: string): string | undefined {
  const misplacedPart = (text: string | undefined): string | undefined =>
    Object.keys(grammar.parts).find((other) => given[other] !== text && valueOf(grammar.part(other, subject)) === text);
  const text = given[name];
  const other = text === undefined ? undefined : misplacedPart(text);
  if (other === undefined) return text;
  const swapped = given[other];
  return swapped !== undefined && misplacedPart(swapped) === undefined ? swapped : undefined;
}

/**
 * The ID that follows from a resource or a state object. `given` fills in the parts that are unknown. An ID that its
 * own grammar refuses, as when a part holds a separator, would be a wrong one, and is unknown.
 */
export function buildId(grammar: IdGrammar, described: Subject, given?: IdParts): Fact {
  const subject = described.planned;
  const id = grammar.build((name) => {
    const part = grammar.part(name, subject);
    // What the cloud assigns may be known only from the given ID itself.
    const isOpen = part.kind === "unknown" || (grammar.parts[name]?.assigned && valueOf(part) === given?.[name]);
    if (!given || !isOpen) return part;
    const fallback = givenPart(grammar, subject, given, name);
    if (fallback !== undefined) return known(fallback);
    return part.kind === "known" ? unknown(`the ID has another part in the place of ${name}`) : part;
  }, subject);
  if (id.kind === "unknown") return id;
  const isSound = (text: string): boolean => text !== "" && grammar.parse(text) !== undefined;
  const checked = derive(id, (text) =>
    isSound(text) ? known(text) : unknown(`its arguments do not fit the form ${grammar.forms[0] ?? ""}`),
  );
  return guardId(grammar, checked);
}
