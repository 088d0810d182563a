import type { TypeNotes } from "@tfcustoms/core/kit";

/** What the generated table does not say about an azuread type. */
export interface AzureadNotes extends TypeNotes {
  readonly form?: string;
  /** The form before `since`, where that was another. Null where it is not known. */
  readonly earlierForm?: string | null;
  /** The release that brought `form`. The default is 3.0.0. */
  readonly since?: string;
}
