import { identifierEnd } from "./characters.js";

const ESCAPES: Readonly<Record<string, string>> = {
  "\n": "\\n",
  "\r": "\\r",
  "\t": "\\t",
  '"': '\\"',
  "\\": "\\\\",
};

function escape(character: string): string {
  const point = character.codePointAt(0) ?? 0;
  const hex = point.toString(16);
  return ESCAPES[character] ?? (point > 0xffff ? `\\U${hex.padStart(8, "0")}` : `\\u${hex.padStart(4, "0")}`);
}

/** A string literal of the native syntax whose value is exactly this text. What does not print is escaped. */
export function quote(text: string): string {
  if (/^[ !#&-[\]-~]*$/.test(text)) return `"${text}"`;
  const escaped = text.replace(/["\\]|(?! )[\p{C}\p{Z}]/gu, escape);
  return `"${escapeTemplate(escaped)}"`;
}

/** Whether the text can stand as a name without quotes. */
export const isIdentifier = (text: string): boolean => text !== "" && identifierEnd(text, 0) === text.length;

/** A text in which `${` and `%{` start no interpolation or directive. */
export const escapeTemplate = (text: string): string => text.replace(/([$%])\{/g, "$1$1{");
