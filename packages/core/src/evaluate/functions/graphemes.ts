import { COST, spend } from "../budget.js";
import type { Site } from "./define.js";

let segmenter: Intl.Segmenter | undefined;

/** The segmenter takes quadratic time on a long text, so it gets one in windows. */
const WINDOW = 256;
const MAY_COMBINE = /[\u0300-\uffff\r]/;

/** A string's characters as people count them. The string itself stands for them where each is one code unit. */
export function graphemes(text: string, { scope, at: call }: Site): string | string[] {
  spend(scope.host, text.length * COST.character, call);
  if (!MAY_COMBINE.test(text)) return text;
  spend(scope.host, text.length * COST.collection, call);
  segmenter ??= new Intl.Segmenter("en");
  const found: string[] = [];
  for (let at = 0, width = WINDOW; at < text.length;) {
    const splitsPair = (text.codePointAt(at + width - 1) ?? 0) > 0xffff;
    const window = text.slice(at, at + width + Number(splitsPair));
    const isLast = at + window.length === text.length;
    const start = at;
    for (const { segment, index } of segmenter.segment(window)) {
      // A window's last character may go on in the next.
      if (index >= WINDOW || (!isLast && index + segment.length === window.length)) break;
      found.push(segment);
      at += segment.length;
    }
    width = at === start ? width * 2 : WINDOW;
  }
  return found;
}

/** A stretch of characters as a string. */
export const joined = (characters: string | string[]): string =>
  typeof characters === "string" ? characters : characters.join("");
