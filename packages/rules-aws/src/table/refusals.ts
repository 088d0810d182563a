import { REFUSALS } from "./refusals.generated.js";

/** The letters of a text, which are all that survives any wrapping and quoting. */
export const lettersOf = (text: string): string => text.toLowerCase().replace(/[^a-z]/g, "");

let rows: string[][] | undefined;

/** The types whose importer refuses an ID in these words. The longest phrase that they hold decides. */
export function typesRefusing(text: string): string[] {
  rows ??= REFUSALS.split("\n").map((row) => row.split(" "));
  const letters = lettersOf(text);
  const [, ...types] = rows.find(([phrase = ""]) => letters.includes(phrase)) ?? [];
  return types.map((type) => `aws_${type}`);
}
