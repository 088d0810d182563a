import type { TypeRow } from "@tfcustoms/core/kit";

/** What one release of the provider says of one type. */
export interface CloudflareRow extends TypeRow {
  /** The part of its import ID of which the attribute `id` is a copy. */
  readonly idCopies?: string | undefined;
}
