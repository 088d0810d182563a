import type { HistoryRow } from "./history.js";

/** What one release of a provider says of one resource type. A pack adds the fields that only its provider needs. */
export interface TypeRow extends HistoryRow {
  readonly notImportable?: true | undefined;
  /** The forms of its import ID, the fullest first, as `defineId` takes them. */
  readonly forms?: readonly string[] | undefined;
  /** The parts that the cloud assigns. */
  readonly assigned?: readonly string[] | undefined;
  /** The parts whose argument may be left out, for the provider or the cloud to choose. */
  readonly chosen?: readonly string[] | undefined;
  /** The values of the parts whose argument has a default. */
  readonly defaults?: Readonly<Record<string, string>> | undefined;
  /** The attributes of its identity. */
  readonly identity?: { readonly required: readonly string[]; readonly optional: readonly string[] } | undefined;
  /** The arguments whose change replaces the object. Left out where that is not known. */
  readonly forceNew?: readonly string[] | undefined;
  /** Those of them that an import does not read back. */
  readonly unread?: readonly string[] | undefined;
  /** Those of them that an import does not read back and that have a default, each with that default. */
  readonly unreadDefaults?: Readonly<Record<string, string | number | boolean>> | undefined;
  /** The arguments that live in state alone. */
  readonly harmless?: readonly string[] | undefined;
  /** The attributes that a plan leaves unknown for a new object. */
  readonly computed?: readonly string[] | undefined;
  /** The paths of the attributes that the schema marks as sensitive. */
  readonly sensitive?: readonly string[] | undefined;
  /** The attributes that the pack derives for most types, and that this one does not have. */
  readonly lacks?: readonly string[] | undefined;
}

/** What one release of a provider says of a data source that a pack uses in a lookup. */
export interface DataSourceRow extends HistoryRow {
  readonly required?: readonly string[] | undefined;
  /** The other arguments and blocks that can be set. */
  readonly optional?: readonly string[] | undefined;
  /** The attributes that can only be read. Those of a list's items follow its name: `result.id`. */
  readonly computed?: readonly string[] | undefined;
}
