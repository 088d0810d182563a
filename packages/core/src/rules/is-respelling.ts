import { valueOf, type Fact } from "../model/fact.js";
import type { IdGrammar } from "../model/id-grammar.js";

const isWord = (character: string): boolean => /[\p{L}\p{N}]/u.test(character);

/** The text with one whole occurrence of a piece blanked out, or undefined where it has none. */
function without(text: string, piece: string): string | undefined {
  for (let at = text.indexOf(piece); at >= 0; at = text.indexOf(piece, at + 1)) {
    const isWhole = !isWord(text.charAt(at - 1)) && !isWord(text.charAt(at + piece.length));
    if (isWhole) return `${text.slice(0, at)} ${text.slice(at + piece.length)}`;
  }
  return undefined;
}

/**
 * Whether an ID is the configured object's own, only with other separators, in another order or with parts left out:
 * it must consist of whole parts of the built ID and of the form's own words, and of nothing else.
 */
export function isRespelling(grammar: IdGrammar, builtId: Fact, id: string): boolean {
  const built = valueOf(builtId);
  const parsed = built === undefined ? undefined : grammar.parse(built);
  const parts = Object.values(parsed ?? {}).filter((part): part is string => part !== undefined && part !== "");
  let rest = id;
  let found = 0;
  for (const part of parts.sort((a, b) => b.length - a.length)) {
    const shorter = without(rest, part);
    if (shorter === undefined) continue;
    rest = shorter;
    found++;
  }
  const ownWords = new Set(grammar.forms.flatMap((form) => form.replace(/\{[^}]*\}/g, " ").split(/[^\p{L}\p{N}]+/u)));
  return found > 0 && rest.split(/[\s/:,|#_;]+/).every((word) => word === "" || ownWords.has(word));
}
