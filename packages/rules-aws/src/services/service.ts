import type { Fact, IdGrammar, IdProblem, IdPart, IdParts, Subject, TypeDeclaration } from "@tfcustoms/core";

/** What is known of a type beyond its row in the generated table. */
export interface TypeNotes extends Pick<TypeDeclaration, "broken" | "unread" | "harmless" | "global" | "lookup"> {
  /** Replaces the table's grammar. It never sees `@region`. */
  readonly id?: IdGrammar;
  /** Refines parts of the table's grammar. */
  readonly parts?: Readonly<Record<string, IdPart>>;
  /** Objects to an ID, before the objections that hold for all types. */
  validate?(id: string, subject: Subject | undefined): IdProblem | undefined;
  /** The region that the ID ties the object to, where that is not in a leading ARN. */
  regionNamed?(parts: IdParts): string | undefined;
  /** Attributes that follow from the configuration. A text is a template for `fill`. */
  readonly attributes?: Readonly<Record<string, string | ((subject: Subject) => Fact)>>;
  /** The release from which the newest row holds, where the boundary is known. */
  readonly since?: string;
  /** What to do in place of an import, for a type that has no importer. */
  readonly instead?: string;
}

/** The notes on one service's types. Each is made when its type is first met. */
export type Service = Readonly<Record<string, ((version: string) => TypeNotes) | undefined>>;
