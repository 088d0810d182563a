import { unknown, type IdGrammar, type TypeDeclaration } from "@tfcustoms/core";
import {
  buildId,
  defineHistory,
  defineTypes,
  type DataSourceRow,
  type KnownType,
  type Rows,
} from "@tfcustoms/core/kit";
import { locateBySubscription } from "./ids/locate.js";
import { resourceId } from "./ids/resource-id.js";
import { USUAL_SLIPS } from "./ids/respell.js";
import { shapeOf } from "./ids/templates.js";
import { services } from "./services/all-services.js";
import type { AzureNotes } from "./services/notes.js";
import * as dataSources from "./table/data-sources.generated.js";
import { history } from "./table/history.js";
import type { AzureRow } from "./table/type-row.js";

/** A row that holds between two releases: it accepts what either does, and claims only what both do. */
function joinRows(rows: Rows<AzureRow>): AzureRow {
  const [later] = rows;
  const inAny = <T>(list: (row: AzureRow) => readonly T[] | undefined): T[] => [
    ...new Set(rows.flatMap((row) => list(row) ?? [])),
  ];
  return {
    ...later,
    forms: inAny(({ forms }) => forms),
    slips: inAny(({ slips = USUAL_SLIPS }) => slips),
    anyCase: inAny(({ anyCase }) => anyCase),
    anyWord: inAny(({ anyWord }) => anyWord),
    unproven: rows.find(({ unproven }) => unproven)?.unproven,
    ignoresSubscription: rows.every((row) => row.ignoresSubscription) ? true : undefined,
    exactCase: later.exactCase?.filter((name) => rows.every((row) => row.exactCase?.includes(name))),
  };
}

function grammarOf({ type, rows, notes }: KnownType<AzureRow, AzureNotes>, row: AzureRow): IdGrammar | undefined {
  const { forms = row.forms ?? [], assigned = row.assigned } = notes;
  if (forms.length === 0) return undefined;
  const grammar = resourceId(type, { ...row, forms, assigned }, notes);
  const shapes = new Set(rows.flatMap((each) => each.forms?.map(shapeOf).at(-1) ?? []));
  if (notes.forms ?? shapes.size === 1) return grammar;
  const changed = unknown(
    "the form of its ID changed in a release near this one",
    "Upgrade the provider, or see its page.",
  );
  return { ...grammar, build: () => changed };
}

function declare(known: KnownType<AzureRow, AzureNotes>): TypeDeclaration {
  const { rows, notes, basics } = known;
  const row = joinRows(rows);
  const identity = rows.some(({ identityUnknown }) => identityUnknown) ? undefined : basics.identity;
  const id = grammarOf(known, row);
  if (!id) return { ...basics, identity };
  const hasSubscription = "subscription" in id.parts;
  return {
    ...basics,
    identity,
    id,
    // Types such as the Linux and the Windows web app are ways to manage one kind of object.
    manages: row.ownsObject && { kind: shapeOf(id.forms[0] ?? "").toLowerCase() },
    attributes: { id: (subject) => buildId(id, subject), ...notes.attributes },
    imported: (_parts, given) => ({ id: given }),
    locate: notes.locate ?? (hasSubscription ? locateBySubscription(id, row.ignoresSubscription === true) : undefined),
  };
}

/** The types of azurerm, in each release. */
export const types = defineTypes({
  history,
  services,
  dataSources: defineHistory<DataSourceRow>(dataSources.RELEASES, dataSources.ROWS),
  complete: true,
  declare,
});
