import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { compareVersions } from "@tfcustoms/core/kit";
import type { Output, StepContext } from "./pack-update.js";
import { folderOfPack, readText, ROOT } from "./repository.js";

const folderOf = (pack: string): string => `${folderOfPack(pack)}/recorded`;
const pathOf = (pack: string, release: string, name: string): string => `${folderOf(pack)}/${release}/${name}.jsonl`;

/** The releases of a pack that have a recording of this name, the oldest first. */
export const recordedReleases = (pack: string, name: string): string[] =>
  readdirSync(join(ROOT, folderOf(pack)))
    .filter((release) => existsSync(join(ROOT, pathOf(pack, release, name))))
    .sort(compareVersions);

/** The rows of one recording, by type. None where the release has no such recording. */
export function readRecording<Row>(pack: string, release: string, name: string): Map<string, Row> {
  const path = pathOf(pack, release, name);
  const lines = existsSync(join(ROOT, path)) ? readText(path).split("\n").filter(Boolean) : [];
  const rows = lines.map((line) => JSON.parse(line) as { type: string });
  return new Map(rows.map(({ type, ...row }) => [type, row as Row]));
}

/** A row without its fields that are `undefined` or `false`. */
const withoutUnset = (row: object): object =>
  Object.fromEntries(Object.entries(row).filter(([, value]) => value !== undefined && value !== false));

/** The file that records one step's rows for the release under way: a line of JSON for each type. */
export function recording(
  { pack, release }: Pick<StepContext, "pack" | "release">,
  name: string,
  rows: ReadonlyMap<string, object>,
): Output {
  const lines = [...rows].map(([type, row]) => `${JSON.stringify({ type, ...withoutUnset(row) })}\n`);
  return { [pathOf(pack, release, name)]: lines.sort().join("") };
}

/** A list, or nothing in place of an empty one, which keeps a row short. */
export const unlessEmpty = <T>(list: readonly T[] | undefined): readonly T[] | undefined =>
  list?.length ? list : undefined;
