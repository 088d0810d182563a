import { compareVersions } from "@tfcustoms/core";
import type { StoredRow, TypeRow } from "./type-row.js";

/** A type's row in one of the probed releases. */
export function rowAt({ was = {}, ...newest }: StoredRow, release: string): TypeRow {
  const row: Record<string, unknown> = newest;
  for (const [older, changes] of Object.entries(was)) {
    if (compareVersions(release, older) > 0) break;
    for (const [field, value] of Object.entries(changes)) row[field] = value ?? undefined;
  }
  return row;
}
