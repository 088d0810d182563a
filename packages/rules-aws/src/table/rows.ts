import { compareVersions, defineTable, type Table } from "@tfcustoms/core";
import { ARGUMENTS } from "./arguments.generated.js";
import type { TypeRow } from "./type-row.js";
import { RELEASES, TYPES } from "./types.generated.js";

/** What the newest release's plans showed about a type's attributes, as names between spaces. */
export interface ArgumentRow {
  /** Left out where no plan succeeded. */
  readonly forceNew?: string;
  /** The attributes that are unknown in the plan for a new object, whatever its configuration. */
  readonly computed?: string;
}

let types: Table<readonly TypeRow[]> | undefined;
let argumentRows: Table<ArgumentRow> | undefined;

const typeTable = (): Table<readonly TypeRow[]> => (types ??= defineTable(TYPES));

/** Every type that a probed release has. */
export const typeNames = (): string[] => typeTable().keys();

/** The types of the newest probed release. */
export const newestTypeNames = (): string[] =>
  typeNames().filter((type) => typeTable().get(type)?.[0]?.until === undefined);

/** What plans showed about a type. */
export const argumentRow = (type: string): ArgumentRow => (argumentRows ??= defineTable(ARGUMENTS)).get(type) ?? {};

/** Among a type's rows, newest first, the one that describes a probed release. */
export const rowAt = (rows: readonly TypeRow[], release: string): TypeRow | undefined =>
  rows.findLast(({ until }) => until === undefined || compareVersions(release, until) <= 0);

/**
 * The rows that may hold for a version: that of the next probed release, then that of the one before where the two
 * disagree. None for a type that no probed release has.
 */
export function rowsFor(type: string, version: string): TypeRow[] {
  const rows = typeTable().get(type) ?? [];
  const next = RELEASES.find((release) => compareVersions(release, version) >= 0) ?? version;
  const previous = RELEASES.findLast((release) => compareVersions(release, version) <= 0) ?? next;
  return [...new Set([rowAt(rows, next), rowAt(rows, previous)])].filter((row) => row !== undefined);
}
