import { defineTable } from "../pack/table.js";
import { remember } from "../source/once.js";
import { compareVersions, majorOf } from "../version/version.js";

/** What every row of a history may say. */
export interface HistoryRow {
  /** The release does not have the type. The other fields are then those of the nearest release that does. */
  readonly missing?: true | undefined;
}

/** A line of a generated table: the row of the newest release, and how older ones differ. */
export type StoredRow<Row> = Row & {
  /** By release, the newest first: the fields that differ in it and in those before it. Null unsets a field. */
  readonly was?: Readonly<Record<string, Readonly<Record<string, unknown>>>>;
};

/** What the recorded releases of a provider say of each type. */
export interface History<Row extends HistoryRow> {
  /** The recorded releases, the oldest first. */
  readonly releases: readonly string[];
  readonly newest: string;
  /** Every type that some recorded release has. */
  keys(): string[];
  /** A type's row in a recorded release, by default the newest. Undefined if no release has the type. */
  at(key: string, release?: string): Row | undefined;
  /**
   * The rows that may hold in any version: those of the recorded releases on either side of it, the later first. There
   * is one where they agree, or where `changedIn`, the release that changed the row, lies between them.
   */
  around(key: string, version: string, changedIn?: string): Row[];
  /** The runs of recorded releases whose row passes a test, each as a version constraint. An open end is left open. */
  versionsWhere(key: string, test: (row: Row) => boolean): string[];
  /** Whether it is proven that a version has no such type. `isAbsent` widens what a row must say for that. */
  lacks(key: string, version: string, isAbsent?: (row: Row) => boolean): boolean;
}

/** Reads a generated table, which has a line for each type: its name, a space, and a `StoredRow` as JSON. */
export function defineHistory<Row extends HistoryRow>(releases: readonly string[], text: string): History<Row> {
  const table = defineTable<StoredRow<Row>>(text);
  const newest = releases.at(-1) ?? "0.0.0";
  const rows = new Map<string, Row>();
  const notBefore = (version: string): string | undefined =>
    releases.find((each) => compareVersions(each, version) >= 0);
  const notAfter = (version: string): string | undefined =>
    releases.findLast((each) => compareVersions(each, version) <= 0);

  /** Releases that agree get the very same object. */
  function at(key: string, release = newest): Row | undefined {
    const stored = table.get(key);
    if (!stored) return undefined;
    const { was = {}, ...latest } = stored;
    const differences = Object.entries(was).filter(([older]) => compareVersions(release, older) <= 0);
    return remember(rows, `${key} ${differences.length}`, () => {
      const row: Record<string, unknown> = latest;
      for (const [field, value] of differences.flatMap(([, fields]) => Object.entries(fields)))
        row[field] = value ?? undefined;
      return row as Row;
    });
  }

  function releasesAround(version: string, changedIn: string | undefined): (string | undefined)[] {
    const later = notBefore(version);
    const earlier = notAfter(version);
    if (changedIn === undefined || !later || !earlier || notBefore(changedIn) !== later) return [later, earlier];
    return [compareVersions(version, changedIn) < 0 ? earlier : later];
  }

  function around(key: string, version: string, changedIn?: string): Row[] {
    const found = releasesAround(version, changedIn).flatMap((release) => (release && at(key, release)) || []);
    return [...new Set(found)];
  }

  function versionsWhere(key: string, test: (row: Row) => boolean): string[] {
    const passes = releases.map((release) => at(key, release)).map((row) => row !== undefined && test(row));
    return releases.flatMap((release, first) => {
      if (!passes[first] || passes[first - 1]) return [];
      const beyond = passes.indexOf(false, first);
      const from = `>= ${first === 0 ? "0.0.0" : release}`;
      return beyond < 0 ? from : `${from}, <= ${releases[beyond - 1] ?? release}`;
    });
  }

  function lacks(key: string, version: string, isAbsent?: (row: Row) => boolean): boolean {
    // A later release may have added the type, and only a new major version drops one.
    const later = notBefore(version);
    if (later === undefined || majorOf(later) !== majorOf(version)) return false;
    return around(key, version).every((row) => row.missing ?? isAbsent?.(row));
  }

  return { releases, newest, keys: table.keys, at, around, versionsWhere, lacks };
}
