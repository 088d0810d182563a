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
  const groups = form.parts.map(({ before, pattern }) => `${escapePattern(before)}(${pattern})`);
  const source = groups.join("") + escapePattern(form.after);
  const flags = tolerates.includes("any-case") ? "is" : "s";
  if (tolerates.includes("surrounding-text")) return new RegExp(startOfSearch(form) + source, flags);
  return new RegExp(`^${source}${tolerates.includes("trailing-slash") ? "/?" : ""}$`, flags);
}

/** How many groups a part's own pattern captures. With an empty alternative it matches, and the match has them all. */
const groupsIn = (pattern: string): number =>
  pattern.includes("(") ? (new RegExp(`${pattern}|`).exec("")?.length ?? 1) - 1 : 0;

/** The number of the group that captures each part. Named groups would double the time of a match. */
function groupNumbers({ parts }: Form): number[] {
  let next = 1;
  return parts.map(({ pattern }) => {
    const own = next;
    next += 1 + groupsIn(pattern);
    return own;
  });
}

/** Makes the function that reads IDs by one form. Its pattern is compiled on first use. */
export function formReader(form: Form, tolerates: readonly Tolerance[] = []): (id: string) => Reading | undefined {
  const mayLackSlash = tolerates.includes("no-leading-slash") && form.text.startsWith("/");
  let pattern: RegExp | undefined;
  let groups: readonly number[] | undefined;
  return (given) => {
    const id = mayLackSlash && !given.startsWith("/") ? `/${given}` : given;
    const match = (pattern ??= compile(form, tolerates)).exec(id);
    if (!match) return undefined;
    const values = (groups ??= groupNumbers(form)).map((group) => match[group] ?? "");
    const parts: Record<string, string> = {};
    form.parts.forEach(({ name }, index) => {
      if (name !== SKIPPED) parts[name] = values[index] ?? "";
    });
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
