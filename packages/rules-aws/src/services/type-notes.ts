import type { IdParts } from "@tfcustoms/core";
import type { TypeNotes } from "@tfcustoms/core/kit";

/** What the generated table does not say about an AWS type. Its grammar and its `validate` never see `@region`. */
export interface AwsNotes extends TypeNotes {
  /** The region that the ID ties the object to, where that is not in a leading ARN. */
  regionNamed?(parts: IdParts): string | undefined;
  /** Attributes that follow from the configuration, each as a template for `fill`. */
  readonly templates?: Readonly<Record<string, string>>;
  /** The ID is itself a secret. */
  readonly secretId?: true;
}
