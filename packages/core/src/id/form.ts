import { concat, type Fact } from "../model/fact.js";

/** A part in a form: `{name}`, `{name+}` for any text, or `{name=PATTERN}` for what a pattern without braces matches. */
const PLACEHOLDER = /\{([\w.]+)(\+|=[^}]+)?\}/g;

/** The name of a part that the importer passes over, as in `{_}` and `{_+}`. */
export const SKIPPED = "_";

/** What a part of a path matches unless it says otherwise. */
const ONE_SEGMENT = "[^/]+";

/** One named part of a form. */
export interface FormPart {
  readonly name: string;
  /** The literal text before it. */
  readonly before: string;
  /** The source of a regular expression. */
  readonly pattern: string;
  /** The collection that it names a member of: `topics` in `topics/{name}`. */
  readonly collection: string | undefined;
}

/** One way to write an import ID. */
export interface Form {
  /** As people read it, without the parts' patterns. */
  readonly text: string;
  readonly parts: readonly FormPart[];
  /** The literal text after the last part. */
  readonly after: string;
}

/** Reads a form such as `projects/{project}/topics/{name}`. `plain` is the pattern of a part that names none. */
export function parseForm(source: string, plain = ONE_SEGMENT): Form {
  const parts: FormPart[] = [];
  let end = 0;
  for (const { 0: whole, 1: name = "", 2: modifier, index } of source.matchAll(PLACEHOLDER)) {
    const before = source.slice(end, index);
    const own = modifier === "+" ? ".+" : modifier?.slice(1);
    parts.push({ name, before, pattern: own ?? plain, collection: /(?:^|\/)(\w+)\/$/.exec(before)?.[1] });
    end = index + whole.length;
  }
  return { text: source.replace(PLACEHOLDER, "{$1}"), parts, after: source.slice(end) };
}

/** The names of a form's parts, in order. */
export const partNames = (source: string): string[] => parseForm(source).parts.map(({ name }) => name);

/** Whether a part may hold slashes: its pattern starts with a dot, has a slash, or leaves slashes in a negated class. */
export function spansSegments({ pattern }: FormPart): boolean {
  const withoutSlashless = pattern.replace(/\[\^[^\]]*\/[^\]]*\]/g, "x");
  return /^\.|\/(?!\])|^\[\^[^/]+\]/.test(withoutSlashless);
}

/** A form, and then for each count the short form that has only that many of its last parts, between slashes. */
export function withShortForms(full: string, ...counts: readonly number[]): string[] {
  const placeholders = full.match(PLACEHOLDER) ?? [];
  return [full, ...counts.map((count) => placeholders.slice(-count).join("/"))];
}

/** A form with a text in place of each part. */
export function fillForm(form: Form, textOf: (part: FormPart, index: number) => string): string {
  return form.parts.map((part, index) => part.before + textOf(part, index)).join("") + form.after;
}

/** A form with a fact in place of each part. */
export function fillWithFacts(form: Form, factOf: (name: string) => Fact): Fact {
  return concat(...form.parts.flatMap(({ before, name }) => [before, factOf(name)]), form.after);
}
