/** What the provider's source says about one resource type. */
export interface TypeRow {
  /** The importer copies the ID into one argument, splits it into several, or never looks at it. */
  readonly id: "argument" | "compound" | "ignored";
  /** The argument that the ID is copied into. */
  readonly argument?: string | undefined;
  /** The first release in which a leading slash in that argument causes no diff. */
  readonly ignoresSlashSince?: string | undefined;
  readonly forceNew: readonly string[];
}
