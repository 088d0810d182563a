import { REFUSALS } from "./refusals.generated.js";

/** The letters of a text, which are all that survives any wrapping and quoting. */
export const lettersOf = (text: string): string => text.toLowerCase().replace(/[^a-z]/g, "");

/** A phrase in which importers refuse an ID, and the types that say it. */
interface Refusal {
  readonly phrase: string;
  readonly types: string[];
}

let refusals: readonly Refusal[] | undefined;

function readRefusal(line: string): Refusal {
  const { phrase, types } = JSON.parse(line) as Refusal;
  return { phrase: lettersOf(phrase), types };
}

/** The types whose importer refuses an ID in these words. The longest phrase that they hold decides. */
export function typesRefusing(text: string): string[] {
  refusals ??= REFUSALS.trim().split("\n").map(readRefusal);
  const letters = lettersOf(text);
  return refusals.find(({ phrase }) => letters.includes(phrase))?.types ?? [];
}
