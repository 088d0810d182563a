import type { TypeDeclaration } from "../model/type-declaration.js";

/** The attributes that the cloud assigns and that are parts of a type's ID, each with its part's name. */
export function assignedAttributes(declaration: TypeDeclaration | undefined): [attribute: string, part: string][] {
  return Object.entries(declaration?.id?.parts ?? {}).flatMap(([name, part]): [string, string][] =>
    part?.assigned ? [[part.argument ?? name, name]] : [],
  );
}

/** The computed attributes that an object has once it is imported with this ID. None follow from one that is wrong. */
export function importedAttributes(
  declaration: TypeDeclaration | undefined,
  id: string,
): Readonly<Record<string, string | undefined>> {
  const parts = declaration?.id?.parse(id);
  if (!parts || (declaration?.id?.validate?.(id)?.severity ?? "info") !== "info") return {};
  const assigned = assignedAttributes(declaration).map(([attribute, part]) => [attribute, parts[part]] as const);
  return { ...Object.fromEntries(assigned), ...declaration?.imported?.(parts, id) };
}

/** The attributes that follow from an answer about an object: its whole ID, or the one part that the cloud assigned. */
export function answeredAttributes(
  declaration: TypeDeclaration | undefined,
  answer: string,
): Readonly<Record<string, string | undefined>> {
  const [only, another] = assignedAttributes(declaration);
  const fromId = importedAttributes(declaration, declaration?.id?.validate?.(answer)?.correctedId ?? answer);
  return only && !another && fromId[only[0]] === undefined ? { [only[0]]: answer } : fromId;
}
