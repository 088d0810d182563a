import type { TidyDeclaration, TypeSchema } from "../model/body-schema.js";
import { defineTable } from "../pack/table.js";
import { once } from "../source/once.js";

/** The module that the step `tidy-table` of an update writes. */
export interface TidyTable {
  readonly RELEASE: string;
  readonly ROWS: string;
}

/** A provider's `tidy`, from its generated table and from what no provider tells. The table is read on first use. */
export function defineTidy(
  table: TidyTable,
  notes: Omit<TidyDeclaration, "release" | "schema" | "types">,
): () => TidyDeclaration {
  return once(() => {
    const rows = defineTable<TypeSchema>(table.ROWS);
    return { ...notes, release: table.RELEASE, schema: rows.get, types: once(rows.keys) };
  });
}
