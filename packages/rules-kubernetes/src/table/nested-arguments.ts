import { defineHistory, type TypeRow } from "@tfcustoms/core/kit";
import { RELEASES, ROWS } from "./nested.generated.js";

const nested = defineHistory<TypeRow>(RELEASES, ROWS);

/** The arguments in a type's nested blocks that force a replacement in the recorded releases on both sides of a version. */
export function nestedForceNew(type: string, version: string): string[] {
  const rows = nested.around(type, version);
  return (rows[0]?.forceNew ?? []).filter((path) => rows.every((row) => !row.missing && row.forceNew?.includes(path)));
}
