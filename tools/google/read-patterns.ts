import type { GoogleRow } from "../../packages/rules-google/src/table/type-row.js";

const GROUP = /\(\?P<(\w+)>([^()]+)\)/g;

const MODIFIERS: Readonly<Record<string, string>> = { "[^/]+": "", ".+": "+" };

function toForm(pattern: string): string {
  const modifier = (inner: string): string => MODIFIERS[inner] ?? `=${inner}`;
  const form = pattern.replace(GROUP, (_, name: string, inner: string) => `{${name}${modifier(inner)}}`);
  return form.replace(/^\^|\$$/g, "").replace(/\\([./])/g, "$1");
}

/** The forms for a list of the provider's regular expressions. Nothing where one of them is no plain form. */
export function readPatterns(patterns: readonly string[]): Pick<GoogleRow, "forms" | "unanchored"> {
  const forms = patterns.map(toForm);
  if (forms.length === 0 || forms.some((form) => /[()[\]*?|]/.test(form.replace(/\{[^}]*\}/g, "")))) return {};
  const anchored = patterns.every((pattern) => pattern.startsWith("^") && pattern.endsWith("$"));
  return { forms, unanchored: anchored ? undefined : true };
}

/** The regular expressions that the provider lists when it refuses an ID. */
export function listedPatterns(error: string): string[] | undefined {
  return /accepted formats: \[(.*)\]/.exec(error)?.[1]?.split(" ");
}
