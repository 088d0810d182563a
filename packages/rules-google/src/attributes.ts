import { concat, type Fact, type Subject, type TypeDeclaration } from "@tfcustoms/core";
import { fillWithFacts, parseForm } from "@tfcustoms/core/kit";
import type { ResourceId } from "./ids/resource-id.js";
import { rewriteName } from "./ids/rewrite.js";
import { isScopeName, lastSegment } from "./scopes.js";
import type { GoogleNotes } from "./services/type-notes.js";
import type { GoogleRow } from "./table/type-row.js";

const COMPUTE_API = "https://www.googleapis.com/compute/v1/";

/** The form of the `id` attribute, where it is known. */
function formOfId(grammar: ResourceId, row: GoogleRow, notes: GoogleNotes): string | undefined {
  if (notes.id !== undefined) return notes.id === true ? grammar.full.text : notes.id;
  return row.id === true ? row.forms?.[0] : row.id;
}

/** The computed attributes that follow from a type's arguments in the usual ways. */
export function derivedAttributes(
  grammar: ResourceId,
  row: GoogleRow,
  notes: GoogleNotes,
): TypeDeclaration["attributes"] {
  const attributes: Record<string, (subject: Subject) => Fact> = {};
  for (const { name } of grammar.full.parts) {
    const hasDefault = isScopeName(name) || name in { ...row.defaults, ...notes.defaults };
    if (hasDefault && !row.foreign?.includes(name)) attributes[name] = (subject) => grammar.part(name, subject);
  }

  const source = formOfId(grammar, row, notes);
  if (source !== undefined) {
    const form = parseForm(source);
    const isFull = form.text === grammar.full.text;
    const id = (subject: Subject): Fact =>
      fillWithFacts(form, (name) =>
        isFull || name in attributes ? grammar.part(name, subject) : subject.attribute(name),
      );
    if (row.shortName && isFull) attributes.name = (subject) => rewriteName(id(subject), lastSegment);
    if (row.selfLink && source.startsWith("projects/"))
      attributes.self_link = (subject) => concat(COMPUTE_API, id(subject));
    if (!form.parts.some(({ name }) => name === "id")) attributes.id = id;
  }
  return { ...attributes, ...notes.attributes };
}
