import type { TypeRow } from "@tfcustoms/core/kit";

/** A way in which an ID may differ from its form, other than in a word. */
export type Slip =
  "no-leading-slash" | "doubled-slash" | "trailing-slash" | "api-url" | "no-namespace" | "more-segments";

/** What a type's importer, and the read after it, overlook in an ID. */
export interface Leniency {
  /** Left out, they are a missing leading slash and a trailing one, as with most types. */
  readonly slips?: readonly Slip[] | undefined;
  /** The words of the form that may be in another case. */
  readonly anyCase?: readonly string[] | undefined;
  /** The words of the form in whose place any other is taken. */
  readonly anyWord?: readonly string[] | undefined;
  /** No binary with this importer was asked, so no slip and no letter case is proven to be refused. */
  readonly unproven?: true | undefined;
}

/**
 * What one release of azurerm says of one type. Its `forms` are templates, in which a name in braces is one of these:
 *
 * - `{subscription}`, the provider's subscription;
 * - `{name}`, an argument;
 * - `{server_id.servers}`, the segment after `servers` in the ID that an argument holds;
 * - `{id.servers}`, a segment that only the object's own ID has;
 * - `{scope+}`, an argument that holds the ID of anything.
 *
 * A resource's ID follows the first template whose arguments it sets.
 */
export interface AzureRow extends TypeRow, Leniency {
  /** Creating it makes the object that its ID names, where other types only set something on that object. */
  readonly ownsObject?: true | undefined;
  /** The provider looks in its own subscription, whichever the ID names. */
  readonly ignoresSubscription?: true | undefined;
  /** The arguments of the ID for which another letter case is proven to replace the imported object. */
  readonly exactCase?: readonly string[] | undefined;
  /** It has an identity, whose attributes no binary has told. */
  readonly identityUnknown?: true | undefined;
}
