import { groupBy } from "@tfcustoms/core/kit";
import { lettersOf } from "../../packages/rules-aws/src/table/refusals.js";
import { asTemplate, generatedHeader } from "../update/history-step.js";
import { mustFind, type Step } from "../update/pack-update.js";
import { readRecording, recordedReleases, recording } from "../update/recordings.js";
import { marker } from "./derive-shapes.js";
import { withProber } from "./prober.js";

/** A phrase of fewer letters may be anyone's. */
const FEWEST_LETTERS = 16;
/** After 48 letters a phrase goes on to what depends on the ID. */
const FIRST_LETTERS = /(?:[^a-z]*[a-z]){1,48}/i;

const GENERIC = /^(?:unexpected|invalid|wrong)?(?:resource)?(?:id)?format(?:of|for)?(?:import)?(?:id)?$/;

/** What a refusal says after the ID, which is the form that it wants; failing that, what it says before. */
function phraseOf(error: string): string | undefined {
  const [before = "", ...after] = error.replace(/\s+/g, " ").split(marker(0));
  const wanted = (after.at(-1) ?? "").replace(/^[^a-z]*(?:expected|use)?[^a-z]*/i, "");
  const candidates = GENERIC.test(lettersOf(before)) ? [wanted] : [wanted, before];
  const phrase = candidates.find((each) => lettersOf(each).length >= FEWEST_LETTERS);
  return phrase && FIRST_LETTERS.exec(phrase)?.[0];
}

/** Records the words in which each importer refuses an ID. */
export const refusalsStep: Step = {
  name: "refusals",
  needs: ["binary"],
  run: (context) =>
    withProber(context, async (prober) => {
      const rows = new Map<string, { phrase: string }>();
      for (const type of prober.schema.resources.keys()) {
        const { accepted, error } = await prober.import(type, marker(0));
        const phrase = accepted || /support import|Not Implemented/.test(error) ? undefined : phraseOf(error);
        if (phrase) rows.set(type, { phrase });
      }
      return recording(context, "refusals", mustFind(rows, "refusal of an ID"));
    }),
};

/** Writes the table of the phrases of all releases, the longest first, each with the types that say it. */
export const refusalsTableStep: Step = {
  name: "refusals-table",
  run({ pack }) {
    const said = recordedReleases(pack, "refusals")
      .toReversed()
      .flatMap((release) => [...readRecording<{ phrase: string }>(pack, release, "refusals")]);
    const lines = [...groupBy(said, ([, { phrase }]) => lettersOf(phrase))]
      .sort(([a], [b]) => b.length - a.length || (a < b ? -1 : 1))
      .map(([, rows]) =>
        JSON.stringify({ phrase: rows[0][1].phrase, types: [...new Set(rows.map(([type]) => type))].sort() }),
      );
    const text = `${generatedHeader(pack)}export const REFUSALS: string = ${asTemplate(lines)};\n`;
    return { [`packages/rules-${pack}/src/table/refusals.generated.ts`]: text };
  },
};
