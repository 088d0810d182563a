import { partNames } from "../id/form.js";
import type { TypeDeclaration } from "../model/type-declaration.js";
import { satisfies } from "../version/constraint.js";

/** Whether a type's importer fails in this version, whatever the ID. */
export const isBroken = ({ broken = [] }: TypeDeclaration, version: string): boolean =>
  broken.some(({ versions }) => versions === undefined || satisfies(version, versions));

/** Whether a type imports in this version, by an ID whose fullest form holds nothing that the cloud assigns. */
export function isBuiltOffline(declaration: TypeDeclaration, version: string): boolean {
  const { id } = declaration;
  const [fullest] = id?.forms ?? [];
  if (fullest === undefined || isBroken(declaration, version)) return false;
  // A part that no form shows is the whole ID, of which the forms show what it looks like.
  const shown = id?.forms.flatMap(partNames) ?? [];
  const names = [...partNames(fullest), ...Object.keys(id?.parts ?? {}).filter((name) => !shown.includes(name))];
  return names.every((name) => !id?.parts[name]?.assigned);
}
