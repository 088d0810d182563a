import { mustFind, type Step } from "./pack-update.js";
import { readText } from "./repository.js";

const BETWEEN_MARKERS = /(?<=<!-- coverage -->\n)[^]*?(?=<!-- \/coverage -->)/;

/** What a pack's page says of its size. */
export interface Coverage {
  readonly releases: readonly string[];
  /** The release that the counts are of. The default is the newest. */
  readonly countedIn?: string;
  /** The number of types that each phrase describes. */
  readonly counts: Readonly<Record<string, number>>;
}

/** The step that writes the releases and the counts into a pack's page, between its two `coverage` comments. */
export const coverageStep = (count: () => Coverage): Step => ({
  name: "coverage",
  run({ pack }) {
    const path = `docs/${pack}.md`;
    const page = readText(path);
    mustFind(BETWEEN_MARKERS.exec(page) ?? undefined, `pair of coverage comments in ${path}`);
    const { releases, counts, countedIn = releases.at(-1) ?? "" } = count();
    const lines = [
      `The recorded releases are ${new Intl.ListFormat("en-GB").format(releases)}.`,
      "",
      `| Types in ${countedIn} | Count |`,
      "|---|---|",
      ...Object.entries(counts).map(([phrase, number]) => `| ${phrase} | ${number.toLocaleString("en-US")} |`),
    ];
    return { [path]: page.replace(BETWEEN_MARKERS, () => `\n${lines.join("\n")}\n\n`) };
  },
});
