import { compareVersions } from "@tfcustoms/core/kit";
import type { AwsRow } from "../../packages/rules-aws/src/table/type-row.js";
import { mustFind, type Step } from "../update/pack-update.js";
import { readRecording, recordedReleases, recording } from "../update/recordings.js";
import { deriveRow } from "./derive-row.js";
import { withProber } from "./prober.js";
import { readDocs } from "./read-docs.js";
import { type Answers, recordAnswers } from "./record-answers.js";
import { reviewsFor } from "./reviewed-forms.js";

/** The rows of the first recorded release after this one, whose forms an older release takes over where they hold. */
function laterRows(release: string): Map<string, AwsRow> {
  const later = recordedReleases("aws", "ids").find((each) => compareVersions(each, release) > 0);
  return later === undefined ? new Map<string, AwsRow>() : readRecording<AwsRow>("aws", later, "ids");
}

/** Records what each type's importer accepts, and its answers for the pack's tests. */
export const idsStep: Step = {
  name: "ids",
  needs: ["binary", "docs"],
  run: (context) =>
    withProber(context, async (prober) => {
      const types = prober.schema.resources;
      const docs = mustFind(readDocs(context.input("docs"), types), "page about a resource type");
      mustFind(
        [...docs.values()].flatMap(({ examples }) => examples),
        "example ID",
      );
      const reviews = reviewsFor(context.release);
      const later = laterRows(context.release);
      const rows = new Map<string, AwsRow>();
      const answers = new Map<string, Answers>();

      for (const [type, block] of types) {
        const examined = { prober, type, block, docs: docs.get(type) ?? { examples: [], sentence: "" } };
        const review = reviews.get(type);
        const row = await deriveRow(examined, review, later.get(type));
        rows.set(type, row);
        const answered = row.notImportable ? undefined : await recordAnswers(examined, review?.examples ?? []);
        if (answered && Object.values({ ...answered }).flat().length > 0) answers.set(type, answered);
        if (row.forms?.length === 0 && !review) console.error(`${type} has no form. Add one to reviews.ts.`);
        if (rows.size % 100 === 0) console.error(`${rows.size} of ${types.size} types`);
      }
      return { ...recording(context, "ids", rows), ...recording(context, "answers", answers) };
    }),
};
