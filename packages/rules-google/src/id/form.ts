/** A placeholder in a form: `{name}` is one segment, `{name+}` any text, and `{name=PATTERN}` what the pattern says. */
const PLACEHOLDER = /\{(\w+)(\+|=[^}]+)?\}/g;

/** One named part of a form. */
export interface FormPart {
  readonly name: string;
  /** The literal text before it. */
  readonly before: string;
  readonly pattern: string;
  /** It may hold slashes. */
  readonly spans: boolean;
  /** The collection that it names a member of, such as `topics`. */
  readonly collection: string | undefined;
}

/** One shape of an import ID. */
export interface Form {
  /** As people read it, without the parts' patterns. */
  readonly text: string;
  readonly parts: readonly FormPart[];
  /** The literal text after the last part. */
  readonly after: string;
}

/** Reads a form such as `projects/{project}/topics/{name}`. */
export function parseForm(source: string): Form {
  const parts: FormPart[] = [];
  let end = 0;
  for (const { 0: whole, 1: name = "", 2: modifier, index } of source.matchAll(PLACEHOLDER)) {
    const before = source.slice(end, index);
    const pattern = modifier === undefined ? "[^/]+" : modifier === "+" ? ".+" : modifier.slice(1);
    const spans = /^\.|\/(?!\])|^\[\^[^/]+\]/.test(pattern);
    parts.push({ name, before, pattern, spans, collection: /(?:^|\/)(\w+)\/$/.exec(before)?.[1] });
    end = index + whole.length;
  }
  return { text: source.replace(PLACEHOLDER, "{$1}"), parts, after: source.slice(end) };
}

/** The form that is the last `count` parts of another, joined by slashes. */
export function shortForm(full: string, count: number): string {
  return (full.match(PLACEHOLDER) ?? []).slice(-count).join("/");
}

/** Spells out a list of forms in which a number stands for a short form of the first. */
export function expandForms(forms: readonly (string | number)[]): string[] {
  return forms.map((form) => (typeof form === "number" ? shortForm(String(forms[0]), form) : form));
}

/** A form with a value in place of each part. */
export function fillForm(form: Form, valueOf: (part: FormPart) => string): string {
  return form.parts.map((part) => part.before + valueOf(part)).join("") + form.after;
}

const escapeText = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/** The pattern of a form, with a group for each part. */
export function compileForm(form: Form, loose: boolean): RegExp {
  const body = form.parts.map(({ before, pattern }) => `${escapeText(before)}(${pattern})`).join("");
  const source = body + escapeText(form.after);
  if (!loose) return new RegExp(`^${source}$`);
  // A leading part matches from the start of the ID or of a segment anyway. Saying so spares a scan from every letter.
  const [first] = form.parts;
  const start = first?.before !== "" ? "" : first.pattern === ".+" ? "^" : first.pattern === "[^/]+" ? "(?<![^/])" : "";
  return new RegExp(start + source);
}
