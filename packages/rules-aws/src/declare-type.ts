import {
  absent,
  compareVersions,
  type Fact,
  type Graph,
  type IdGrammar,
  type Subject,
  type TypeDeclaration,
} from "@tfcustoms/core";
import { locator } from "./ids/locate.js";
import { type SuffixUse, withRegionSuffix } from "./ids/region-suffix.js";
import { tableGrammar } from "./ids/table-grammar.js";
import { objectToKind } from "./ids/wrong-kind.js";
import { page } from "./parts/links.js";
import { fill } from "./parts/place.js";
import { queryFor } from "./queries.js";
import { notesOn } from "./services/notes-on.js";
import type { TypeNotes } from "./services/service.js";
import { attributeTemplates } from "./table/attribute-templates.js";
import { argumentRow, rowsFor } from "./table/rows.js";
import type { TypeRow } from "./table/type-row.js";
import { unreadArguments } from "./unread-arguments.js";

const namesIn = (text: string | undefined): string[] | undefined => text?.split(" ").filter(Boolean);

/** Where the release that changed a type is known, one row holds for certain. */
function rowsInForce(rows: TypeRow[], version: string, since: string | undefined): TypeRow[] {
  if (since === undefined || rows.length < 2) return rows;
  return compareVersions(version, since) >= 0 ? rows.slice(0, 1) : rows.slice(1);
}

function grammarOf(type: string, rows: readonly TypeRow[], notes: TypeNotes): IdGrammar {
  const grammar = notes.id ?? tableGrammar(type, rows, notes.parts);
  return {
    ...grammar,
    object: (id, subject) => notes.object?.(id, subject) ?? objectToKind(type, grammar, id, subject),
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

function attributesOf(type: string, row: TypeRow, use: SuffixUse, notes: TypeNotes): TypeDeclaration["attributes"] {
  const { id } = row;
  const attributes: Record<string, (subject: Subject) => Fact> = {};
  if (id !== undefined) attributes.id = (subject) => subject.get(id);
  if (use === "taken" || use === "kept") attributes.region = (subject) => subject.provider.scope("region");
  for (const [name, source] of Object.entries({ ...attributeTemplates(type), ...notes.attributes })) {
    // An unknown result would hide the attribute from the lookup that can find it.
    attributes[name] = typeof source === "string" ? (subject) => spelt(fill(source, subject)) : source;
  }
  return attributes;
}

const spelt = (fact: Fact): Fact => (fact.kind === "unknown" && !fact.pieces ? absent : fact);

/** Everything that is known of a type in one version: its generated row, and the notes of its service. */
export function declareType(type: string, version: string): TypeDeclaration | undefined {
  const notes = notesOn(type, version);
  const possible = rowsInForce(rowsFor(type, version), version, notes.since);
  const rows = possible.filter(({ noImport }) => !noImport);
  const [row = possible[0]] = rows;
  if (!row) return undefined;

  const use = compareVersions(version, "6.0.0") < 0 ? "too-old" : (row.suffix ?? "taken");
  const { forceNew, computed } = argumentRow(type);
  const common = {
    attributes: attributesOf(type, row, use, notes),
    computed: namesIn(computed),
    forceNew: namesIn(forceNew),
    identity: identityOf(possible, version),
    confirmed: true,
  };
  if (row.noImport) return { ...common, notImportable: { fix: notes.instead, link: page(type) } };

  const followsId = rows.every((each) => each.followsId);
  const id = withRegionSuffix(type, grammarOf(type, rows, notes), use, followsId);
  return {
    ...common,
    id,
    broken: notes.broken,
    unread: [...(notes.unread ?? []), ...unreadArguments(type, Object.keys(id.parts), common.forceNew ?? [])],
    harmless: notes.harmless,
    global: notes.global,
    imported: notes.imported,
    locate: locator({ type, row, use, regionNamed: notes.regionNamed }),
    lookup: notes.lookup && ((subject, graph?: Graph) => notes.lookup?.(subject, graph)),
    query: (subject) => queryFor(type, subject),
  };
}
