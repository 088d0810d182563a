import type { TypeRow } from "@tfcustoms/core/kit";

/** What one release says of one type, or one family of IAM types. Its `forms` are the importer's patterns, in their order. */
export interface GoogleRow extends TypeRow {
  /** Only google-beta has the type, so the row comes from its documentation. */
  readonly beta?: true | undefined;
  /** The patterns match anywhere in an ID. */
  readonly unanchored?: true | undefined;
  /** For a part that a short form leaves out, the provider setting that fills it, or "" where it stays empty. */
  readonly omitted?: Readonly<Record<string, string>> | undefined;
  /** The parts that are no attribute of the type. */
  readonly foreign?: readonly string[] | undefined;
  /** The parts that must be whole numbers. */
  readonly numeric?: readonly string[] | undefined;
  /** The form of the `id` attribute. `true` means the first of `forms`. */
  readonly id?: string | true | undefined;
  /** `name` is computed, and is the last segment of `id`. */
  readonly shortName?: true | undefined;
  /** `self_link` is the address of the Compute API, followed by `id`. */
  readonly selfLink?: true | undefined;
}
