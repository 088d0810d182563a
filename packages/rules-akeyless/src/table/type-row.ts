import type { TypeRow } from "@tfcustoms/core/kit";

/** What the provider's source says about one type. It has a form only where the importer copies the ID into one argument. */
export interface AkeylessRow extends TypeRow {
  /** The importer never looks at the ID. */
  readonly ignoresId?: true | undefined;
  /** A leading slash in the ID's argument causes no diff. */
  readonly ignoresSlash?: true | undefined;
}
