import type { TypeRow } from "@tfcustoms/core/kit";
import type { Shape } from "./shape.js";

/**
 * What one release of the provider answered about one type. Without `forms`, the ID is the `id` that AWS assigns. A
 * part is an argument, or `partition`, `region` or `account`. In `defaults`, `@account` and `@region` are the provider's.
 */
export interface AwsRow extends TypeRow {
  /** What its parser accepts. Left out where every ID is sent to AWS. */
  readonly accepts?: readonly Shape[];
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
}
