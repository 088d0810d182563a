import { defineId, type IdOptions } from "../id/define-id.js";
import { partNames, SKIPPED } from "../id/form.js";
import { firstSet, known, unknown, valueOf } from "../model/fact.js";
import type { IdGrammar, IdPart } from "../model/id-grammar.js";
import type { TypeDeclaration, UnreadArgument } from "../model/type-declaration.js";
import type { TypeNotes } from "./type-notes.js";
import type { TypeRow } from "./type-row.js";

/** The rows that may hold for a type in one version, the later release first. */
export type Rows<Row extends TypeRow = TypeRow> = readonly [Row, ...Row[]];

/** The ways in which an argument that has a default, and that state holds nothing for, replaces the object. */
function unreadDefault(argument: string, value: string | number | boolean): UnreadArgument[] {
  if (value) {
    const because = "the import does not read it, so it differs even at its default";
    return [{ argument, when: () => true, because }];
  }
  // The plugin SDK overlooks a change from nothing to `false` or 0, but only while the object has no other change.
  const atDefault: UnreadArgument = {
    argument,
    when: (subject) => subject.get(argument).kind === "absent" || valueOf(subject.get(argument)) === String(value),
    severity: "info",
    because:
      "the import does not read it, and its default counts as a change if anything else of the object changes too",
  };
  return [{ argument }, atDefault];
}

/** The arguments that no release reads back. What the notes say of an argument replaces what the rows do. */
function unreadArguments(rows: Rows, noted: readonly UnreadArgument[]): UnreadArgument[] {
  const [{ unread = [], unreadDefaults = {} }] = rows;
  const isNoted = (name: string): boolean => noted.some(({ argument }) => argument === name);
  const defaults = Object.entries(unreadDefaults).filter(
    ([name]) => !isNoted(name) && rows.every((row) => row.unreadDefaults?.[name] !== undefined),
  );
  const others = unread.filter(
    (name) => !isNoted(name) && !(name in unreadDefaults) && rows.every((row) => row.unread?.includes(name)),
  );
  return [
    ...others.map((argument) => ({ argument })),
    ...defaults.flatMap(([name, value]) => unreadDefault(name, value)),
    ...noted,
  ];
}

/** A type may gain its identity anywhere between two releases. Where they have different ones, neither can be relied on. */
function identityInAll([later, ...earlier]: Rows): TypeDeclaration["identity"] {
  const differs = earlier.some(
    ({ identity }) => identity && JSON.stringify(identity) !== JSON.stringify(later.identity),
  );
  return differs ? undefined : (later.identity ?? false);
}

/** All of a type's declaration that its rows and notes give in the same way for every provider: all but its grammar. */
export function declareFromRows(rows: Rows, notes: TypeNotes): TypeDeclaration {
  const [row] = rows;
  const { broken, global, attributes, imported, lookup, query, queryListsCandidates } = notes;
  return {
    notImportable: row.notImportable && { fix: notes.instead },
    identity: identityInAll(rows),
    forceNew: row.forceNew,
    computed: row.computed,
    unread: unreadArguments(rows, notes.unread ?? []),
    harmless: ["timeouts", ...(row.harmless ?? []), ...(notes.harmless ?? [])],
    sensitive: [...new Set([...rows, notes].flatMap(({ sensitive }) => sensitive ?? []))],
    broken,
    global,
    attributes,
    imported,
    lookup,
    query,
    queryListsCandidates,
  };
}

function describePart({ assigned, chosen, defaults }: TypeRow, name: string): IdPart {
  if (assigned?.includes(name)) return { assigned: true };
  if (chosen?.includes(name)) return { from: (subject) => subject.attribute(name) };
  const value = defaults?.[name];
  return value === undefined ? {} : { from: (subject) => firstSet(subject.get(name), known(value)) };
}

/**
 * The grammar that a type's rows and notes give. It accepts the forms of every row, and builds only an ID that all of
 * them take. `options` holds what is the same for all types of a provider.
 */
export function grammarFromRows(rows: Rows, notes: TypeNotes, options: IdOptions<string> = {}): IdGrammar | undefined {
  const [row, ...others] = rows;
  const { forms } = row;
  if (notes.grammar) return notes.grammar;
  if (!forms) return undefined;
  const parts: Record<string, IdPart> = {};
  for (const name of forms.flatMap(partNames).filter((each) => each !== SKIPPED)) {
    parts[name] = { ...describePart(row, name), ...options.parts?.[name], ...notes.parts?.[name] };
  }
  const grammar = defineId(forms, {
    ...options,
    parts,
    alsoAccepts: [...others.flatMap((other) => other.forms ?? []), ...(options.alsoAccepts ?? [])],
    validate: (id, subject) => notes.validate?.(id, subject) ?? options.validate?.(id, subject),
  });
  if (others.every((other) => other.forms?.includes(forms[0] ?? ""))) return grammar;
  const because = "the form of its ID changed in a release near this one";
  return { ...grammar, build: () => unknown(because, "Upgrade the provider, or see its page.") };
}
