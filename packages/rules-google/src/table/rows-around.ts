import { compareVersions, defineTable, satisfies, type Table } from "@tfcustoms/core";
import { expandForms } from "../id/form.js";
import { rowAt } from "./row-at.js";
import type { StoredRow, TypeRow } from "./type-row.js";
import { RELEASES, TYPES } from "./types.generated.js";

let table: Table<StoredRow> | undefined;

/** The generated table. */
export const typeTable = (): Table<StoredRow> => (table ??= defineTable(TYPES));

/**
 * A type's rows in the probed releases on either side of a version, the later first. One, if it was probed itself, or
 * if the release in which the row changed lies between the two.
 */
export function rowsAround(stored: StoredRow, version: string, changedIn?: string): TypeRow[] {
  const later = RELEASES.find((release) => compareVersions(release, version) >= 0);
  const earlier = RELEASES.findLast((release) => compareVersions(release, version) <= 0);
  if (changedIn && earlier && later && satisfies(changedIn, `> ${earlier}, <= ${later}`))
    return [rowAt(stored, compareVersions(version, changedIn) < 0 ? earlier : later)];
  return [...new Set([later, earlier])].flatMap((release) => (release ? [rowAt(stored, release)] : []));
}

const shapesOf = ({ forms = [] }: TypeRow): string[] =>
  expandForms(forms).map((form) => form.replace(/\{[^}]*\}/g, "{}"));

/** Puts first the row whose full form both releases accept, since that is the one to build. */
export function safestFirst(rows: readonly TypeRow[]): readonly TypeRow[] {
  const [later = [], earlier = []] = rows.map(shapesOf);
  return later.indexOf(earlier[0] ?? "") > 0 ? rows.toReversed() : rows;
}

/** The runs of releases in which a type's row passes a test, each as a version constraint. An open end is left open. */
export function versionsWhere(stored: StoredRow, test: (row: TypeRow) => boolean): string[] {
  const passes = RELEASES.map((release) => test(rowAt(stored, release)));
  return RELEASES.flatMap((release, first) => {
    if (!passes[first] || passes[first - 1]) return [];
    const beyond = passes.indexOf(false, first);
    const from = `>= ${first === 0 ? "0.0.0" : release}`;
    return beyond < 0 ? from : `${from}, <= ${RELEASES[beyond - 1] ?? release}`;
  });
}
