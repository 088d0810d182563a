import { type Fact, type IdGrammar, type IdParts, type Subject, type TypeDeclaration } from "@tfcustoms/core";
import type { SuffixUse } from "./ids/region-suffix.js";
import { fill } from "./parts/place.js";
import { splitRegion } from "./parts/region.js";
import { spelt } from "./parts/spelling.js";
import type { TypeNotes } from "./services/service.js";
import { attributeTemplates } from "./table/attribute-templates.js";
import { isArn } from "./table/shape.js";
import type { TypeRow } from "./table/type-row.js";

const hasArnForm = (row: TypeRow): boolean => row.forms?.[0]?.startsWith("arn:") === true && !row.assigned;

/** The computed attributes of a type that follow from its configuration. */
export function attributesOf(
  type: string,
  row: TypeRow,
  use: SuffixUse,
  notes: TypeNotes,
  grammar: IdGrammar,
): TypeDeclaration["attributes"] {
  const attributes: Record<string, (subject: Subject) => Fact> = {};
  const { id } = row;
  const built = (subject: Subject): Fact => spelt(grammar.build((name) => grammar.part(name, subject)));
  if (id !== undefined) attributes.id = (subject) => subject.get(id);
  if (hasArnForm(row)) attributes.arn = attributes.id = built;
  // Configurations take a bucket from the `id` of one of its settings, to order what they create.
  if (row.forms?.[0] === "{bucket},{expected_bucket_owner}") attributes.id = built;
  if (use !== "none" && use !== "too-old") attributes.region = (subject) => subject.provider.scope("region");
  for (const [name, source] of Object.entries({ ...attributeTemplates(type), ...notes.attributes })) {
    attributes[name] = typeof source === "string" ? (subject) => spelt(fill(source, subject)) : source;
  }
  return attributes;
}

/** The attributes that an import's ID gives: its assigned parts, and `id` and `arn` where the ID is those. */
export function importedAttributes(
  row: TypeRow,
  grammar: IdGrammar,
  parts: IdParts,
  id: string,
): Record<string, string | undefined> {
  const assigned = Object.entries(parts).filter(([name]) => grammar.parts[name]?.assigned);
  const { bare } = splitRegion(id);
  const ownArn = isArn(bare) && (hasArnForm(row) || /^\{(id|arn)\}$/.test(grammar.forms[0] ?? ""));
  return { ...(row.passthrough && { id: bare }), ...(ownArn && { arn: bare }), ...Object.fromEntries(assigned) };
}
