import type { TypeSpec } from "../services/type-spec.js";
import type { TypeRow } from "../table/type-row.js";
import { compileForm, expandForms, parseForm, type Form } from "./form.js";

/** How the provider reads one ID. */
export interface Reading {
  readonly form: Form;
  readonly parts: Readonly<Record<string, string>>;
  /** What an unanchored pattern passed over, before and after its match. */
  readonly before: string;
  readonly after: string;
}

/** A list of forms, of which the first that fits wins. */
export interface IdSyntax {
  readonly forms: readonly Form[];
  read(id: string): Reading | undefined;
}

/** No Google name is longer, and the limit bounds the time that a pattern can take. */
const LONGEST_ID = 2048;

/** The name of a part that the importer skips. */
export const SKIPPED = "_";

/** Compiles forms as a row or a spec lists them. */
export function idSyntax({ forms: sources = [], loose }: Pick<TypeRow & TypeSpec, "forms" | "loose">): IdSyntax {
  const forms = [...new Set(expandForms(sources))].map(parseForm);
  const patterns: RegExp[] = [];
  return {
    forms,
    read(id) {
      if (id.length > LONGEST_ID) return undefined;
      for (const [index, form] of forms.entries()) {
        const match = (patterns[index] ??= compileForm(form, loose === true)).exec(id);
        if (!match) continue;
        const found = form.parts.map(({ name }, at) => [name, match[at + 1] ?? ""] as const);
        const parts = Object.fromEntries(found.filter(([name]) => name !== SKIPPED));
        return { form, parts, before: id.slice(0, match.index), after: id.slice(match.index + match[0].length) };
      }
      return undefined;
    },
  };
}
