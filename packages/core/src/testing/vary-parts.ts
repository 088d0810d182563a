import fc from "fast-check";
import { absent, known, valueOf, type Fact } from "../model/fact.js";
import type { IdGrammar, IdParts } from "../model/id-grammar.js";

const LETTERS = fc.constantFrom("b", "c", "k", "q", "v", "w", "z");

/** Endings for a name. Consonants alone spell no keyword of any provider. */
export const endings = fc.string({ unit: LETTERS, minLength: 1, maxLength: 6 });

/** The ID that these parts make. `replaced` puts a fact in place of one. */
export function buildFrom(grammar: IdGrammar, parts: IdParts, replaced: Readonly<Record<string, Fact>> = {}): Fact {
  return grammar.build((name) => replaced[name] ?? (parts[name] === undefined ? absent : known(parts[name])));
}

/** Whether a part goes into the built ID. One that was only read out of another part does not. */
export function isUsed(grammar: IdGrammar, parts: IdParts, name: string): boolean {
  const changed = buildFrom(grammar, parts, { [name]: known(`${parts[name] ?? ""}x`) });
  return valueOf(changed) !== valueOf(buildFrom(grammar, parts));
}

/**
 * The parts of another object of the same type: each that ends in a small letter gets an ending. A part is left as it
 * is where its pattern does not allow that, or where it does not go into the ID.
 */
export function varyParts(grammar: IdGrammar, parts: IdParts, ending: string): IdParts {
  const varied = Object.entries(parts).map(([name, value]) => {
    const { pattern } = grammar.parts[name] ?? {};
    const longer = `${value ?? ""}${ending}`;
    const isAllowed = /[a-z]$/.test(value ?? "") && (!pattern || new RegExp(`^(?:${pattern.source})$`).test(longer));
    return [name, isAllowed && isUsed(grammar, parts, name) ? longer : value] as const;
  });
  return Object.fromEntries(varied);
}

/** Whether every part that both have names the same thing in both. */
export function partsAgree(grammar: IdGrammar, wanted: IdParts, found: IdParts): boolean {
  return Object.entries(found).every(([name, value]) => {
    const other = wanted[name];
    if (value === undefined || other === undefined) return true;
    return other === value || grammar.parts[name]?.same?.(value, other) === true;
  });
}
