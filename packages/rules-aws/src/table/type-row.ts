import type { Shape } from "./shape.js";

/** What one release of the provider answered about one type. */
export interface TypeRow {
  /** In a type's later rows: the newest probed release that the row describes. */
  readonly until?: string;
  readonly noImport?: true;
  /** What its parser accepts. Left out where every ID is sent to AWS. */
  readonly accepts?: readonly Shape[];
  /**
   * The forms that are built, the fullest first. Left out, the ID is the `id` that AWS assigns. A part is an
   * argument, or `partition`, `region` or `account`.
   */
  readonly forms?: readonly string[];
  /** The parts that are attributes which no configuration sets. */
  readonly assigned?: readonly string[];
  /** The parts that are arguments which the provider fills in where they are not set. */
  readonly defaulted?: readonly string[];
  /** The values of parts whose argument is not set. `@account` and `@region` are the provider's. */
  readonly defaults?: Readonly<Record<string, string>>;
  /** The importer stores the ID as `id` and nothing else, so `id` in any state is an import ID. */
  readonly passthrough?: true;
  /** The argument that the object's `id` equals. */
  readonly id?: string;
  /** In version 6: the type has no `region` of its own, or its importer sends `@region` to AWS, or ignores it. */
  readonly suffix?: "none" | "kept" | "ignored";
  /** A region in the ID, as in an ARN, decides the region that is asked. */
  readonly followsId?: true;
  /** An ARN of another account than the provider's is refused. */
  readonly checksAccount?: true;
  /** The attributes of its identity. An optional one ends in `?`. */
  readonly identity?: string;
}
