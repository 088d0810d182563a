import type { Step } from "./pack-update.js";
import { readRecording, recordedReleases } from "./recordings.js";
import { folderOfPack } from "./repository.js";

type Row = Readonly<Record<string, unknown>>;

/** The fields of `older` that differ from those of `later`. One that only `later` has is null. */
function differences(later: Row, older: Row, ignored: readonly string[]): Row {
  const fields = Object.keys({ ...later, ...older }).filter(
    (field) => !ignored.includes(field) && JSON.stringify(later[field]) !== JSON.stringify(older[field]),
  );
  return Object.fromEntries(fields.map((field) => [field, older[field] ?? null]));
}

/**
 * A type's line in the table that `defineHistory` reads. `rows` has its row in each release, the newest first, or
 * undefined where the release lacks it.
 */
export function storedRow(
  rows: readonly (readonly [release: string, Row | undefined])[],
  newestOnly: readonly string[],
): Row {
  const latest = rows.find(([, row]) => row)?.[1];
  const newest = rows[0]?.[1] ?? { ...latest, missing: true };
  const was: Record<string, Row> = {};
  let later = newest;
  for (const [release, row] of rows) {
    const older = row ?? { ...later, missing: true };
    const changed = differences(later, older, newestOnly);
    if (Object.keys(changed).length > 0) was[release] = changed;
    later = older;
  }
  return Object.keys(was).length === 0 ? newest : { ...newest, was };
}

/** The first line of every generated module. */
export const generatedHeader = (pack: string): string =>
  `// Generated from ../../recorded by \`npm run update -- ${pack}\`. Do not edit.\n`;

/** Lines as a template literal. A string costs next to nothing at start-up, where as many objects would be built. */
export const asTemplate = (lines: readonly string[]): string =>
  `\`\n${lines.join("\n").replace(/[\\`]|\$(?=\{)/g, "\\$&")}\n\``;

/** What a table is made from. */
export interface HistoryOptions {
  /** The table is `src/table/NAME.generated.ts`. */
  readonly name: string;
  /** The recordings whose rows are joined. The first says which releases there are, and which types each has. */
  readonly recordings: readonly [string, ...string[]];
  /** Fields that are taken from the newest release that has the type, and held to be the same in the older ones. */
  readonly newestOnly?: readonly string[];
}

function rowsOf(pack: string, release: string, [first, ...others]: HistoryOptions["recordings"]): Map<string, Row> {
  const further = others.map((name) => readRecording<Row>(pack, release, name));
  const joined = (type: string, row: Row): Row => further.reduce((all, rows) => ({ ...all, ...rows.get(type) }), row);
  return new Map([...readRecording<Row>(pack, release, first)].map(([type, row]) => [type, joined(type, row)]));
}

/** The step that writes a table for `defineHistory`, as a module that exports `RELEASES` and `ROWS`. */
export const historyStep = ({ name, recordings, newestOnly = [] }: HistoryOptions): Step => ({
  name: `${name}-table`,
  run({ pack }) {
    const releases = recordedReleases(pack, recordings[0]);
    const newestFirst = releases.toReversed().map((release) => ({ release, rows: rowsOf(pack, release, recordings) }));
    const types = [...new Set(newestFirst.flatMap(({ rows }) => [...rows.keys()]))].sort();
    const lines = types.map((type) => {
      const history = newestFirst.map(({ release, rows }) => [release, rows.get(type)] as const);
      return `${type} ${JSON.stringify(storedRow(history, newestOnly))}`;
    });
    const text = `export const RELEASES: readonly string[] = ${JSON.stringify(releases)};\nexport const ROWS: string = ${asTemplate(lines)};\n`;
    return { [`${folderOfPack(pack)}/src/table/${name}.generated.ts`]: generatedHeader(pack) + text };
  },
});
