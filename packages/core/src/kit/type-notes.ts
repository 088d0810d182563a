import type { IdGrammar, IdPart } from "../model/id-grammar.js";
import type { TypeDeclaration } from "../model/type-declaration.js";

type Declared =
  | "broken"
  | "unread"
  | "harmless"
  | "sensitive"
  | "global"
  | "attributes"
  | "imported"
  | "lookup"
  | "query"
  | "queryListsCandidates";

/** What a pack says of a type beside its generated row. A pack adds the fields that only it needs. */
export interface TypeNotes extends Pick<TypeDeclaration, Declared> {
  /** Replaces the grammar that the row gives. */
  readonly grammar?: IdGrammar | undefined;
  /** Says more about parts of the grammar that the row gives. */
  readonly parts?: Readonly<Record<string, IdPart>> | undefined;
  /** Finds what is wrong with an ID, before the checks that hold for all types. */
  readonly validate?: IdGrammar["validate"];
  /** The release in which the type's row changed, where that is known and lies between two recorded ones. */
  readonly changedIn?: string | undefined;
  /** What to do in place of an import, for a type that has no importer. */
  readonly instead?: string | undefined;
}

/** The notes on one service's types, by their full names. A function gets the provider's version, and runs on first use. */
export type Service<Notes extends TypeNotes = TypeNotes> = Readonly<
  Record<string, Notes | ((version: string) => Notes)>
>;

/** The notes on all types of a pack. */
export interface Services<Notes extends TypeNotes> {
  /** Every type that has notes. */
  keys(): string[];
  /** The notes on a type in one version of the provider. Most types have none. */
  notesOn(type: string, version: string): Partial<Notes>;
}

/** Joins a pack's services. It throws where two have notes on one type, since only one of them would count. */
export function defineServices<Notes extends TypeNotes>(services: readonly Service<Notes>[]): Services<Notes> {
  const byType = new Map<string, Service<Notes>[string]>();
  for (const [type, notes] of services.flatMap((service) => Object.entries(service))) {
    if (byType.has(type)) throw new Error(`Two services have notes on ${type}.`);
    byType.set(type, notes);
  }
  return {
    keys: () => [...byType.keys()],
    notesOn(type, version) {
      const notes = byType.get(type) ?? {};
      return typeof notes === "function" ? (notes as (version: string) => Notes)(version) : notes;
    },
  };
}
