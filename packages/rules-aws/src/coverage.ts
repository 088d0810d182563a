import { satisfies, type TypeDeclaration } from "@tfcustoms/core";

/** Whether a type's ID follows from its arguments, region and account, and its importer works in this version. */
export function isBuiltOffline({ id, broken = [] }: TypeDeclaration, version: string): boolean {
  if (
    !id ||
    id.forms.length === 0 ||
    broken.some(({ versions }) => versions === undefined || satisfies(version, versions))
  )
    return false;
  return Object.values(id.parts).every((part) => !part?.assigned);
}
