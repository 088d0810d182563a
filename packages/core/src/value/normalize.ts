const MAY_COMPOSE = /[\u0300-\uffff]/;
/** Sorting a run of combining marks takes quadratic time, so text with a longer run than any script has is left alone. */
const LONGEST_RUN = 256;

function hasEndlessMarks(text: string): boolean {
  return text.length > LONGEST_RUN && new RegExp(`(?<!\\p{M})\\p{M}{${LONGEST_RUN}}`, "u").test(text);
}

/** Text in Unicode's composed form (NFC), which every string of the language has. */
export const normalize = (text: string): string =>
  MAY_COMPOSE.test(text) && !hasEndlessMarks(text) ? text.normalize("NFC") : text;
