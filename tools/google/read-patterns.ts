import { shortForm } from "../../packages/rules-google/src/id/form.js";
import type { TypeRow } from "../../packages/rules-google/src/table/type-row.js";

const GROUP = /\(\?P<(\w+)>([^()]+)\)/g;

function toForm(pattern: string): string {
  const modifier = (inner: string): string => (inner === "[^/]+" ? "" : inner === ".+" ? "+" : `=${inner}`);
  const form = pattern.replace(GROUP, (_, name: string, inner: string) => `{${name}${modifier(inner)}}`);
  return form.replace(/^\^|\$$/g, "").replace(/\\([./])/g, "$1");
}

/** Writes the short forms of a list as numbers. */
export function compactForms(forms: readonly string[]): (string | number)[] {
  const [full = ""] = forms;
  return forms.map((form, index) => {
    const count = form.split("}/{").length;
    return index > 0 && shortForm(full, count) === form ? count : form;
  });
}

/** The forms for a list of the provider's regular expressions. Nothing where one of them is no plain form. */
export function readPatterns(patterns: readonly string[]): Pick<TypeRow, "forms" | "loose"> {
  const forms = patterns.map(toForm);
  if (forms.length === 0 || forms.some((form) => /[()[\]*?|]/.test(form.replace(/\{[^}]*\}/g, "")))) return {};
  const anchored = patterns.every((pattern) => pattern.startsWith("^") && pattern.endsWith("$"));
  return { forms: compactForms(forms), loose: anchored ? undefined : true };
}

/** The regular expressions that the provider lists when it refuses an ID. */
export function listedPatterns(error: string): string[] | undefined {
  return /accepted formats: \[(.*)\]/.exec(error)?.[1]?.split(" ");
}
