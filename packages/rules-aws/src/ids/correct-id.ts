import { absent, type IdGrammar, type IdParts, known, type Subject, valueOf } from "@tfcustoms/core";

/** An ARN has slashes and colons of its own, so beside one only these can be a mistaken separator. */
const NOT_IN_ARN = [",", "|", "#", ";"];
const SEPARATORS = [...NOT_IN_ARN, "/", ":"];

/** The ID that follows from a subject, if all of it is known. */
export const builtId = (grammar: IdGrammar, subject: Subject | undefined): string | undefined =>
  subject && valueOf(grammar.build((name) => grammar.part(name, subject), subject));

function withOtherSeparator(grammar: IdGrammar, id: string): string | undefined {
  const right = /\}([,|#;/:_])\{/.exec(grammar.forms[0] ?? "")?.[1];
  if (right === undefined || id.includes(right)) return undefined;
  const wrong = (id.includes("arn:") ? NOT_IN_ARN : SEPARATORS).filter((each) => id.includes(each));
  const mended = wrong.length === 1 ? id.replaceAll(wrong[0] ?? "", right) : undefined;
  return mended !== undefined && Object.keys(grammar.parse(mended) ?? {}).length > 1 ? mended : undefined;
}

/** Completes an ID that is only the part which AWS assigns, as `id` in state often is. */
function withConfiguredParts(grammar: IdGrammar, id: string, subject: Subject): string | undefined {
  const names = Object.keys(grammar.parts);
  const [assigned, ...others] = names.filter((name) => grammar.parts[name]?.assigned);
  if (assigned !== "id" || others.length > 0 || names.length < 2 || !/^(?=\D*\d)[a-z\d-]+$/i.test(id)) return undefined;
  const configured = [
    subject.get("name"),
    ...names.flatMap((name) => (name === "id" ? [] : grammar.part(name, subject))),
  ];
  if (configured.some((fact) => valueOf(fact) === id)) return undefined;
  return valueOf(grammar.build((name) => (name === "id" ? known(id) : grammar.part(name, subject))));
}

/**
 * For an ID that the provider refuses: the proper ID of the object that it plainly means. Where the whole ID can be
 * built, core judges whether that is the same object.
 */
export function correctRefusedId(grammar: IdGrammar, id: string, subject: Subject | undefined): string | undefined {
  if (builtId(grammar, subject) !== undefined) return undefined;
  return withOtherSeparator(grammar, id) ?? (subject && withConfiguredParts(grammar, id, subject));
}

/** An ID of two parts, with them swapped. */
export function swapped(grammar: IdGrammar, parts: IdParts): string | undefined {
  const [first, second, ...more] = Object.keys(parts);
  if (first === undefined || second === undefined || more.length > 0) return undefined;
  const values = { [first]: parts[second], [second]: parts[first] };
  return valueOf(grammar.build((name) => (values[name] === undefined ? absent : known(values[name]))));
}
