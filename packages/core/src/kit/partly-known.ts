import { absent, derive, known, mapFact, valueOf, type Fact } from "../model/fact.js";

/** Characters of private use stand for the values that only the cloud knows. No name has them. */
const FIRST_MARK = 0xe000;
const MARK = /([\ue000-\ue0ff])/;

/** A text as far as it is known, with one mark for each value that is not. Undefined where nothing of it is known. */
export function outline(fact: Fact): string | undefined {
  if (fact.kind !== "unknown") return valueOf(fact);
  const marked = fact.pieces?.map((piece, index) =>
    typeof piece === "string" ? piece : String.fromCharCode(FIRST_MARK + index),
  );
  return marked?.join("");
}

/** Whether an outline, or a piece of one, holds a value that is not known. */
export const hasUnknown = (text: string): boolean => MARK.test(text);

/** Computes a text from a fact's, also where some of that is unknown. The result is absent if `compute` gives none. */
export function rewrite(fact: Fact, compute: (text: string) => string | undefined): Fact {
  if (fact.kind !== "unknown" || !fact.pieces) {
    return derive(fact, (text) => {
      const result = compute(text);
      return result === undefined ? absent : known(result);
    });
  }
  const { pieces } = fact;
  const result = compute(outline(fact) ?? "");
  if (result === undefined) return absent;
  if (!hasUnknown(result)) return known(result);
  const restore = (text: string): (typeof pieces)[number] =>
    hasUnknown(text) ? (pieces[text.charCodeAt(0) - FIRST_MARK] ?? text) : text;
  return { ...fact, pieces: result.split(MARK).filter(Boolean).map(restore) };
}

/** Tidies a text that is known. An unknown one stays as it is, since what the cloud assigns is tidy already. */
export const tidied = (fact: Fact, tidy: (text: string) => string): Fact =>
  fact.kind === "unknown" ? fact : mapFact(fact, tidy);

/** The fact, or absent where it is empty: most providers take an empty argument as one that is not set. */
export const nonEmpty = (fact: Fact): Fact => (valueOf(fact) === "" ? absent : fact);
