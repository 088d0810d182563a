import type { Fact, IdGrammar, IdParts, Subject, TypeDeclaration } from "@tfcustoms/core";
import { isArn } from "./ids/arn.js";
import { unlessOpaque } from "./ids/part-values.js";
import { fill } from "./ids/place.js";
import type { SuffixUse } from "./ids/region-suffix.js";
import { splitRegion } from "./ids/region.js";
import { ATTRIBUTE_TEMPLATES } from "./services/attribute-templates.js";
import type { AwsNotes } from "./services/type-notes.js";
import type { AwsRow } from "./table/type-row.js";

const hasArnForm = (row: AwsRow): boolean => row.forms?.[0]?.startsWith("arn:") === true && !row.assigned;

/** Makes attributes from templates for `fill`. */
export const fromTemplates = (
  templates: Readonly<Record<string, string>>,
): Record<string, (subject: Subject) => Fact> =>
  Object.fromEntries(
    Object.entries(templates).map(([name, template]) => [
      name,
      (subject: Subject) => unlessOpaque(fill(template, subject)),
    ]),
  );

/** The computed attributes of a type that follow from its configuration. */
export function attributesOf(
  type: string,
  row: AwsRow,
  use: SuffixUse,
  notes: AwsNotes,
  grammar: IdGrammar,
): TypeDeclaration["attributes"] {
  const attributes: Record<string, (subject: Subject) => Fact> = {};
  const { id } = row;
  const built = (subject: Subject): Fact => unlessOpaque(grammar.build((name) => grammar.part(name, subject)));
  if (id !== undefined) attributes.id = (subject) => subject.get(id);
  if (hasArnForm(row)) Object.assign(attributes, { id: built, arn: built });
  // Configurations take a bucket from the `id` of one of its settings, to order what they create.
  if (row.forms?.[0] === "{bucket},{expected_bucket_owner}") attributes.id = built;
  if (use !== "none" && use !== "too-old") attributes.region = (subject) => subject.provider.scope("region");
  return { ...attributes, ...fromTemplates({ ...ATTRIBUTE_TEMPLATES[type], ...notes.templates }), ...notes.attributes };
}

/** The attributes that an import's ID gives: its assigned parts, and `id` and `arn` where the ID is those. */
export function importedAttributes(
  row: AwsRow,
  grammar: IdGrammar,
  parts: IdParts,
  id: string,
): Record<string, string | undefined> {
  const assigned = Object.entries(parts).filter(([name]) => grammar.parts[name]?.assigned);
  const { bare } = splitRegion(id);
  const ownArn = isArn(bare) && (hasArnForm(row) || /^\{(id|arn)\}$/.test(grammar.forms[0] ?? ""));
  return { ...(row.passthrough && { id: bare }), ...(ownArn && { arn: bare }), ...Object.fromEntries(assigned) };
}
