import { compareVersions, type IdGrammar, type TypeDeclaration } from "@tfcustoms/core";
import { attributesOf, importedAttributes } from "./attributes.js";
import { HARMLESS_ARGUMENTS } from "./harmless-arguments.js";
import { locator } from "./ids/locate.js";
import { type SuffixUse, withRegionSuffix } from "./ids/region-suffix.js";
import { tableGrammar } from "./ids/table-grammar.js";
import { wrongKind } from "./ids/wrong-kind.js";
import { page } from "./parts/links.js";
import { otherRegion } from "./parts/place.js";
import { queryFor } from "./queries.js";
import { notesOn } from "./services/notes-on.js";
import type { TypeNotes } from "./services/service.js";
import { sharedKindOf } from "./shared-kinds.js";
import { argumentRow, rowsFor } from "./table/rows.js";
import type { TypeRow } from "./table/type-row.js";
import { unreadArguments } from "./unread-arguments.js";

const namesIn = (text: string | undefined): string[] | undefined => text?.split(" ").filter(Boolean);

/** The rows that may hold for a type in a version. Where the release that changed it is known, there is one. */
export function rowsOf(type: string, version: string, { since }: TypeNotes = notesOn(type, version)): TypeRow[] {
  const rows = rowsFor(type, version);
  if (since === undefined || rows.length < 2 || rowsFor(type, since)[1] !== rows[1]) return rows;
  return compareVersions(version, since) >= 0 ? rows.slice(0, 1) : rows.slice(1);
}

/** Where two releases disagree about `@region`, it is taken to work. */
function suffixUse([newer, older = newer]: readonly TypeRow[], version: string): SuffixUse {
  if (compareVersions(version, "6.0.0") < 0) return "too-old";
  return (newer?.suffix === older?.suffix ? newer?.suffix : undefined) ?? "taken";
}

function grammarOf(type: string, rows: readonly TypeRow[], notes: TypeNotes): IdGrammar {
  const grammar = notes.id ?? tableGrammar(type, rows, notes.parts);
  const validateKind = wrongKind(type, grammar);
  return { ...grammar, validate: (id, subject) => notes.validate?.(id, subject) ?? validateKind(id, subject) };
}

/** A data source asks in the provider's region, unless it has a `region` too. */
function inOwnRegion(lookup: TypeDeclaration["lookup"]): TypeDeclaration["lookup"] {
  if (!lookup) return undefined;
  return (subject, graph) => {
    const [found, region] = [lookup(subject, graph), otherRegion(subject)];
    return found && region ? { ...found, arguments: { ...found.arguments, region } } : found;
  };
}

/** Identities came with version 6. Where two releases disagree about one, only the later can be relied on to exist. */
function identityOf(rows: readonly TypeRow[], version: string): TypeDeclaration["identity"] {
  const [newer, older] = rows.map(({ identity }) => identity);
  if (compareVersions(version, "6.0.0") < 0) return false;
  if (older !== undefined && older !== newer) return undefined;
  const names = namesIn(newer);
  if (!names) return false;
  return {
    required: names.filter((name) => !name.endsWith("?")),
    optional: names.filter((name) => name.endsWith("?")).map((name) => name.slice(0, -1)),
  };
}

/** Everything that is known of a type in one version: its generated row, and the notes of its service. */
export function declareType(type: string, version: string): TypeDeclaration | undefined {
  const notes = notesOn(type, version);
  const possible = rowsOf(type, version, notes);
  const rows = possible.filter(({ noImport }) => !noImport);
  const [row = possible[0]] = rows;
  if (!row) return undefined;

  const use = suffixUse(possible, version);
  const grammar = grammarOf(type, rows, notes);
  const { forceNew, computed } = argumentRow(type);
  const common = {
    attributes: attributesOf(type, row, use, notes, grammar),
    manages: sharedKindOf(type),
    computed: namesIn(computed),
    forceNew: namesIn(forceNew),
    identity: identityOf(possible, version),
  };
  if (row.noImport) return { ...common, notImportable: { fix: notes.instead, link: page(type) } };

  const followsId = rows.every((each) => each.followsId);
  const checksAccount = (use !== "too-old" && rows.every((each) => each.checksAccount)) || undefined;
  const id = withRegionSuffix(type, grammar, use, followsId);
  return {
    ...common,
    id,
    broken: notes.broken,
    unread: [...(notes.unread ?? []), ...unreadArguments(type, Object.keys(id.parts), common.forceNew ?? [])],
    harmless: [...HARMLESS_ARGUMENTS, ...(notes.harmless ?? [])],
    global: notes.global,
    imported: (parts, given) => importedAttributes(row, grammar, parts, given),
    locate: locator({ type, row: { ...row, checksAccount }, use, regionNamed: notes.regionNamed }),
    lookup: use === "none" || use === "too-old" ? notes.lookup : inOwnRegion(notes.lookup),
    query: (subject) => queryFor(type, subject),
  };
}
