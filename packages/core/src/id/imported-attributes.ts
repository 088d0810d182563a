import type { TypeDeclaration } from "../model/type-declaration.js";

/** The attributes that the cloud assigns and that are parts of a type's ID, each with its part's name. */
export function assignedAttributes(declaration: TypeDeclaration | undefined): [attribute: string, part: string][] {
  return Object.entries(declaration?.id?.parts ?? {}).flatMap(([name, part]): [string, string][] =>
    part?.assigned ? [[part.argument ?? name, name]] : [],
  );
}

/** The computed attributes that an object has once it is imported with this ID. */
export function importedAttributes(
  declaration: TypeDeclaration | undefined,
  id: string,
): Readonly<Record<string, string | undefined>> {
  const parts = declaration?.id?.parse(id);
  if (!parts) return {};
  const assigned = assignedAttributes(declaration).map(([attribute, part]) => [attribute, parts[part]] as const);
  return { ...Object.fromEntries(assigned), ...declaration?.imported?.(parts, id) };
}
