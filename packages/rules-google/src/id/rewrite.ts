import { absent, derive, known, type Fact } from "@tfcustoms/core";

/** Stands in the text for each value that only the cloud knows. It is a character that no name has. */
const FIRST_MARK = 0xe000;
const MARK = /([\ue000-\ue0ff])/;

/** These may hold a whole resource name, so text that contains one cannot be cut at its slashes. */
const LONG_ATTRIBUTES = new Set(["id", "self_link"]);

/** Computes text from a fact's text, also where some of it is unknown. The result is absent if there is none. */
export function rewrite(fact: Fact, compute: (text: string) => string | undefined): Fact {
  const pieces = fact.kind === "unknown" ? fact.pieces : undefined;
  const opaque = pieces?.some(
    (piece) => typeof piece !== "string" && "attribute" in piece && LONG_ATTRIBUTES.has(piece.attribute),
  );
  if (fact.kind !== "unknown" || !pieces || opaque) {
    return derive(fact, (text) => {
      const result = compute(text);
      return result === undefined ? absent : known(result);
    });
  }
  const marked = pieces.map((piece, index) =>
    typeof piece === "string" ? piece : String.fromCharCode(FIRST_MARK + index),
  );
  const result = compute(marked.join(""));
  if (result === undefined) return absent;
  if (!MARK.test(result)) return known(result);
  const restore = (text: string): (typeof pieces)[number] =>
    (MARK.test(text) && pieces[text.charCodeAt(0) - FIRST_MARK]) || text;
  return { ...fact, pieces: result.split(MARK).filter(Boolean).map(restore) };
}
