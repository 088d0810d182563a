import { derive, known, secret, unknown, type Fact } from "../model/fact.js";
import type { IdGrammar, IdParts } from "../model/id-grammar.js";
import type { Subject } from "../model/subject.js";

/** An ID as a grammar marks it: secret where the type's IDs are. */
export const guardId = (grammar: IdGrammar | undefined, id: Fact): Fact => (grammar?.secret ? derive(id, secret) : id);

/**
 * The ID that follows from a resource or a state object. `given` fills in the parts that are unknown. An ID that its
 * own grammar refuses, as when a part holds a separator, would be a wrong one, and is unknown.
 */
export function buildId(grammar: IdGrammar, described: Subject, given?: IdParts): Fact {
  const subject = described.planned;
  const id = grammar.build((name) => {
    const part = grammar.part(name, subject);
    const fallback = part.kind === "unknown" ? given?.[name] : undefined;
    return fallback === undefined ? part : known(fallback);
  }, subject);
  if (id.kind === "unknown") return id;
  const isSound = (text: string): boolean => text !== "" && grammar.parse(text) !== undefined;
  const checked = derive(id, (text) =>
    isSound(text) ? known(text) : unknown(`its arguments do not fit the form ${grammar.forms[0] ?? ""}`),
  );
  return guardId(grammar, checked);
}
