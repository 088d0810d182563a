import { holds, type Fact } from "../model/fact.js";
import type { IdGrammar, IdPart, IdParts } from "../model/id-grammar.js";
import type { Subject } from "../model/subject.js";

/** A part on which an ID and a resource or state object differ. Either side may lack it. */
export interface Disagreement {
  readonly name: string;
  readonly part: IdPart;
  readonly inId: string | undefined;
  readonly own: Fact;
}

/** Compares an ID's parts with a subject's, as far as both are known. */
export function disagreements(grammar: IdGrammar, parts: IdParts, subject: Subject): Disagreement[] {
  const found: Disagreement[] = [];
  for (const name in grammar.parts) {
    const part = grammar.parts[name] ?? {};
    const inId = parts[name];
    if (part.mismatch === "ignored" || (inId === undefined && !(part.requiredIfSet && Object.keys(parts).length > 0)))
      continue;
    const own = grammar.part(name, subject.planned);
    const differs =
      own.kind === "absent"
        ? inId !== undefined && Boolean(part.requiredIfSet) && !part.same?.(inId, "")
        : holds(own, (text) => inId === undefined || (inId !== text && !part.same?.(inId, text)));
    const isKept = (): boolean =>
      part.keptIfUnset === true && subject.planned.get(part.argument ?? name).kind === "absent";
    if (differs && !isKept()) found.push({ name, part, inId, own });
  }
  return found;
}
