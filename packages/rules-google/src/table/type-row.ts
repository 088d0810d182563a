/** What the table says about one type, or one family of IAM types, in one release. */
export interface TypeRow {
  /** The release has neither the type nor its documentation. */
  readonly missing?: true | undefined;
  /** Only google-beta has the type, so the row comes from its documentation. */
  readonly beta?: true | undefined;
  readonly notImportable?: true | undefined;
  /** The importer's patterns in its own order. A number stands for that many last parts of the first, joined by `/`. */
  readonly forms?: readonly (string | number)[] | undefined;
  /** The patterns match anywhere in an ID. */
  readonly loose?: true | undefined;
  /** For a part that a short form leaves out, the provider setting that fills it, or "" where it stays empty. */
  readonly omitted?: Readonly<Record<string, string>> | undefined;
  /** The parts that the cloud assigns. */
  readonly assigned?: readonly string[] | undefined;
  /** The parts whose argument may be left out, to be chosen by the provider or the cloud. */
  readonly chosen?: readonly string[] | undefined;
  /** The parts that are no attribute of the type. */
  readonly foreign?: readonly string[] | undefined;
  /** The parts that must be whole numbers. */
  readonly numeric?: readonly string[] | undefined;
  /** The values of the parts whose argument has a default. */
  readonly defaults?: Readonly<Record<string, string>> | undefined;
  /** The form of the `id` attribute. `true` means the first of `forms`. */
  readonly id?: string | true | undefined;
  /** `name` is computed, and is the last segment of `id`. */
  readonly shortName?: true | undefined;
  readonly selfLink?: true | undefined;
  /** The arguments that force replacement and that nothing reads back. */
  readonly unread?: readonly string[] | undefined;
  /** The names, numbers and addresses that a plan leaves unknown for a new object. */
  readonly computed?: readonly string[] | undefined;
  readonly forceNew?: readonly string[] | undefined;
  /** The attributes of the identity. An optional one ends in `?`. */
  readonly identity?: readonly string[] | undefined;
}

/** A line of the table: the row of the newest release, and how older ones differ. */
export interface StoredRow extends TypeRow {
  /** By release, newest first: the fields that differ in it and in those before it. Null unsets a field. */
  readonly was?: Readonly<Record<string, Readonly<Record<string, unknown>>>>;
}
