import fc from "fast-check";
import { partNames } from "../id/form.js";
import { secret, unknown, valueOf } from "../model/fact.js";
import type { IdGrammar, IdParts } from "../model/id-grammar.js";
import { buildFrom, endings, isUsed, partsAgree, varyParts } from "./vary-parts.js";

/** How hard the laws try. */
export interface LawOptions {
  /** The default is 100. */
  readonly runs?: number | undefined;
  readonly seed?: number | undefined;
}

export function ensure(condition: boolean, message: string): void {
  if (!condition) throw new Error(message);
}

function checkRoundTrip(grammar: IdGrammar, parts: IdParts): void {
  const built = valueOf(buildFrom(grammar, parts));
  if (built === undefined) return;
  const again = grammar.parse(built);
  const message = `${built} was built from ${JSON.stringify(parts)}, and parses as ${JSON.stringify(again)}`;
  ensure(again !== undefined && partsAgree(grammar, parts, again), message);
}

function checkNoGuess(grammar: IdGrammar, parts: IdParts): void {
  const built = valueOf(buildFrom(grammar, parts));
  if (built === undefined) return;
  for (const [name, value = ""] of Object.entries(parts)) {
    for (const hidden of isUsed(grammar, parts, name) ? [unknown("a law"), secret(value)] : []) {
      const { kind } = buildFrom(grammar, parts, { [name]: hidden });
      ensure(kind !== "known", `An ID is known although its part ${name} is ${hidden.kind}`);
    }
  }
}

/** A change to an ID: where it starts, how much it takes out, and what it puts there. */
const splices = fc.tuple(fc.nat(80), fc.nat(8), fc.string({ unit: "binary", maxLength: 4 }));

/**
 * Throws unless a grammar obeys the laws, on these IDs and on others that are made from their parts. Each example
 * parses, and some example gives parts and builds an ID. A built ID parses to the parts that it was built from. An
 * unknown or secret part gives no known ID. Parsing never throws.
 */
export function checkIdLaws(
  grammar: IdGrammar,
  examples: readonly [string, ...string[]],
  { runs = 100, seed = 1 }: LawOptions = {},
): void {
  const parsed = examples.map((id) => {
    const parts = grammar.parse(id);
    ensure(parts !== undefined, `The example ${id} does not parse`);
    return parts ?? {};
  });
  if (grammar.forms.every((form) => partNames(form).length > 0) && grammar.forms.length > 0) {
    ensure(
      parsed.some((parts) => Object.keys(parts).length > 0),
      `No example gives any part of ${grammar.forms[0] ?? ""}`,
    );
    ensure(
      parsed.some((parts) => buildFrom(grammar, parts).kind === "known"),
      "No ID is built from the parts of any example",
    );
  }
  for (const parts of parsed) {
    checkRoundTrip(grammar, parts);
    checkNoGuess(grammar, parts);
  }

  const trials = fc.sample(fc.tuple(fc.nat(examples.length - 1), endings, splices), { numRuns: runs, seed });
  for (const [index, ending, [at, length, text]] of trials) {
    checkRoundTrip(grammar, varyParts(grammar, parsed[index] ?? {}, ending));
    const id = examples[index] ?? "";
    const changed = id.slice(0, at) + text + id.slice(at + length);
    grammar.parse(changed);
    grammar.validate?.(changed);
  }
}
