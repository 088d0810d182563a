import type { IdGrammar } from "../model/id-grammar.js";
import type { ProviderDeclaration } from "../model/provider-declaration.js";
import type { TypeDeclaration } from "../model/type-declaration.js";
import { declareFromRows, grammarFromRows, type Rows } from "./declare-from-rows.js";
import type { History } from "./history.js";
import { lookupInAll } from "./lookup-exists.js";
import { sharedKindOf, type SharingTypes } from "./shared-kinds.js";
import type { Services, TypeNotes } from "./type-notes.js";
import type { DataSourceRow, TypeRow } from "./type-row.js";

/** All that a pack holds about one type in one version of its provider. */
export interface KnownType<Row extends TypeRow, Notes extends TypeNotes> {
  readonly type: string;
  readonly version: string;
  readonly source: string;
  /** The rows that may hold. A release that lacks the type or its importer counts only if the other does too. */
  readonly rows: Rows<Row>;
  readonly notes: Partial<Notes>;
  /** What the rows and notes give without the pack's help: all but the grammar. */
  readonly basics: TypeDeclaration;
}

/** What a pack's types are made from. */
export interface TypeSources<Row extends TypeRow, Notes extends TypeNotes> {
  readonly history: History<Row>;
  readonly services?: Services<Notes>;
  /** The data sources that lookups use. With it, a lookup is offered only in the releases that can run it. */
  readonly dataSources?: History<DataSourceRow>;
  readonly sharedKinds?: readonly SharingTypes[];
  /** The history lists every type of each release, so a type that it lacks does not exist. */
  readonly complete?: boolean;
  /** The key of a type's row and notes, where several types share them. The default is its name. */
  keyOf?(type: string): string;
  /** Makes a type's declaration. The default adds the grammar of `grammarFromRows` to the basics. */
  declare?(known: KnownType<Row, Notes>): TypeDeclaration | undefined;
}

function declarePlainly({ rows, notes, basics }: KnownType<TypeRow, TypeNotes>): TypeDeclaration {
  return basics.notImportable ? basics : { ...basics, id: grammarFromRows(rows, notes) };
}

/** The rows that pass a test, or all of them if none does. */
function preferring<Row>(rows: readonly Row[], test: (row: Row) => boolean): readonly Row[] {
  return rows.some(test) ? rows.filter(test) : rows;
}

/** An ID that holds a sensitive attribute is a secret. */
function guardSecret(grammar: IdGrammar | undefined, sensitive: readonly string[] = []): IdGrammar | undefined {
  const holdsSecret = Object.entries(grammar?.parts ?? {}).some(([name, part]) =>
    sensitive.includes(part?.argument ?? name),
  );
  return grammar && holdsSecret ? { ...grammar, secret: true } : grammar;
}

/** Makes the fields of a provider's declaration that describe its types. Spread the result into the declaration. */
export function defineTypes<Row extends TypeRow = TypeRow, Notes extends TypeNotes = TypeNotes>(
  sources: TypeSources<Row, Notes>,
): Required<Pick<ProviderDeclaration, "releases" | "type" | "lacksType">> {
  const { history, services, dataSources, sharedKinds = [], declare = declarePlainly } = sources;
  const keyOf = (type: string): string => sources.keyOf?.(type) ?? type;

  function runnable(lookup: TypeDeclaration["lookup"], version: string): TypeDeclaration["lookup"] {
    if (!lookup || !dataSources) return lookup;
    return (subject, graph) => {
      const found = lookup(subject, graph);
      return found && lookupInAll(found, dataSources.around(found.data, version));
    };
  }

  function declareType(type: string, version: string, source: string): TypeDeclaration | undefined {
    const key = keyOf(type);
    const notes: Partial<Notes> = services?.notesOn(key, version) ?? {};
    const present = preferring(history.around(key, version, notes.changedIn), ({ missing }) => !missing);
    const [row, ...others] = preferring(present, ({ notImportable }) => !notImportable);
    if (!row) return undefined;

    const rows = [row, ...others] as const;
    const basics = { ...declareFromRows(rows, notes), manages: sharedKindOf(sharedKinds, type) };
    const declaration = declare({ type, version, source, rows, notes, basics });
    if (!declaration) return undefined;
    const attributes = Object.entries(declaration.attributes ?? {}).filter(([name]) => !row.lacks?.includes(name));
    return {
      ...declaration,
      id: guardSecret(declaration.id, declaration.sensitive),
      attributes: Object.fromEntries(attributes),
      lookup: runnable(declaration.lookup, version),
    };
  }

  return {
    releases: history.releases,
    type: declareType,
    lacksType: (type, version) => sources.complete === true && history.lacks(keyOf(type), version),
  };
}
