import { concat, type Fact, type Subject, type TypeDeclaration } from "@tfcustoms/core";
import { parseForm } from "./id/form.js";
import { fillWithFacts, type ResourceId } from "./id/resource-id.js";
import { rewrite } from "./id/rewrite.js";
import { isScopeName, lastSegment } from "./scopes.js";
import type { TypeSpec } from "./services/type-spec.js";
import type { TypeRow } from "./table/type-row.js";

const COMPUTE_API = "https://www.googleapis.com/compute/v1/";

/** The computed attributes that follow from a type's arguments in the usual ways. */
export function derivedAttributes(grammar: ResourceId, row: TypeRow, spec: TypeSpec): TypeDeclaration["attributes"] {
  const attributes: Record<string, (subject: Subject) => Fact> = {};
  for (const { name } of grammar.full.parts) {
    const hasDefault = isScopeName(name) || name in { ...row.defaults, ...spec.defaults };
    if (hasDefault && !row.foreign?.includes(name)) attributes[name] = (subject) => grammar.part(name, subject);
  }

  const source =
    spec.id === true ? grammar.full.text : (spec.id ?? (row.id === true ? String(row.forms?.[0]) : row.id));
  if (source !== undefined) {
    const form = parseForm(source);
    const isFull = form.text === grammar.full.text;
    const id = (subject: Subject): Fact =>
      fillWithFacts(form, (name) =>
        isFull || name in attributes ? grammar.part(name, subject) : subject.attribute(name),
      );
    if (row.shortName && isFull) attributes.name = (subject) => rewrite(id(subject), lastSegment);
    if (row.selfLink && source.startsWith("projects/"))
      attributes.self_link = (subject) => concat(COMPUTE_API, id(subject));
    if (!form.parts.some(({ name }) => name === "id")) attributes.id = id;
  }
  return { ...attributes, ...spec.attributes };
}
