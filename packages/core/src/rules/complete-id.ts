import { buildId } from "../id/build-id.js";
import { holds, valueOf, type Fact } from "../model/fact.js";
import type { IdGrammar, IdParts } from "../model/id-grammar.js";
import type { Subject } from "../model/subject.js";

/** One word with a digit, as clouds make their IDs. A name or a placeholder mostly has none. */
const LOOKS_ASSIGNED = /^(?=\D*\d)[\w-]+$/;

/**
 * The whole ID for a text that is only the part which the cloud assigned, as a console or state shows it. Undefined
 * unless that is the one part that the configuration does not give.
 */
export function completeId(grammar: IdGrammar, subject: Subject, text: string): string | undefined {
  const isArgument = subject.names().some((name) => holds(subject.get(name), (value) => value === text));
  if (!LOOKS_ASSIGNED.test(text) || isArgument) return undefined;
  const assigned = Object.keys(grammar.parts).filter((name) => grammar.parts[name]?.assigned);
  const completed = assigned.flatMap((name) => {
    const id = valueOf(buildId(grammar, subject, { [name]: text }));
    const isSound = id !== undefined && grammar.parse(id)?.[name] === text && !grammar.validate?.(id, subject);
    return isSound ? id : [];
  });
  return completed.length === 1 ? completed[0] : undefined;
}

/**
 * The configured object's ID, in place of one that its pack objects to. The parts of that one may be wrong or misplaced,
 * so only what the cloud assigned is kept, and only if the pack has nothing against the result.
 */
export function rebuildId(grammar: IdGrammar, subject: Subject, parts: IdParts = {}): Fact {
  const assigned = Object.entries(parts).filter(([name]) => grammar.parts[name]?.assigned);
  const id = buildId(grammar, subject, Object.fromEntries(assigned));
  return holds(id, (text) => !grammar.validate?.(text, subject)) ? id : buildId(grammar, subject);
}
