import { escapePattern } from "../source/escape.js";
import { SKIPPED, type Form } from "./form.js";

/** A way in which an ID may differ from its form and still pass the provider's parser. */
export type Tolerance = "any-case" | "no-leading-slash" | "trailing-slash" | "surrounding-text";

/** How a form reads one ID. */
export interface Reading {
  readonly form: Form;
  /** The text of each of the form's parts, in order, skipped ones included. */
  readonly values: readonly string[];
  readonly parts: Readonly<Record<string, string>>;
  /** What `surrounding-text` passed over, before and after the match. */
  readonly before: string;
  readonly after: string;
}

/** A leading part matches from the start of the ID or of a segment anyway. Saying so spares a scan from every letter. */
function startOfSearch({ parts: [first] }: Form): string {
  if (first?.before !== "") return "";
  if (first.pattern === ".+") return "^";
  return first.pattern === "[^/]+" ? "(?<![^/])" : "";
}

function compile(form: Form, tolerates: readonly Tolerance[]): RegExp {
  const groups = form.parts.map(({ before, pattern }, index) => `${escapePattern(before)}(?<p${index}>${pattern})`);
  const source = groups.join("") + escapePattern(form.after);
  const flags = tolerates.includes("any-case") ? "is" : "s";
  if (tolerates.includes("surrounding-text")) return new RegExp(startOfSearch(form) + source, flags);
  return new RegExp(`^${source}${tolerates.includes("trailing-slash") ? "/?" : ""}$`, flags);
}

/** Makes the function that reads IDs by one form. Its pattern is compiled on first use. */
export function formReader(form: Form, tolerates: readonly Tolerance[] = []): (id: string) => Reading | undefined {
  const mayLackSlash = tolerates.includes("no-leading-slash") && form.text.startsWith("/");
  let pattern: RegExp | undefined;
  return (given) => {
    const id = mayLackSlash && !given.startsWith("/") ? `/${given}` : given;
    const match = (pattern ??= compile(form, tolerates)).exec(id);
    if (!match) return undefined;
    const values = form.parts.map((_, index) => match.groups?.[`p${index}`] ?? "");
    const parts: Record<string, string> = {};
    for (const [index, { name }] of form.parts.entries()) if (name !== SKIPPED) parts[name] = values[index] ?? "";
    return { form, values, parts, before: id.slice(0, match.index), after: id.slice(match.index + match[0].length) };
  };
}

/** An ID of `key=value` pairs between commas, with its pairs in the order that a form has them in. */
export function inOrderOf(form: Form, id: string): string {
  const keyOf = (pair: string): string => pair.slice(0, pair.indexOf("="));
  const keys = form.text.split(",").map(keyOf);
  return id
    .split(",")
    .sort((a, b) => keys.indexOf(keyOf(a)) - keys.indexOf(keyOf(b)))
    .join(",");
}
