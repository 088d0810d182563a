import { provider } from "../../packages/rules-cloudflare/src/provider.js";
import { LISTED_TYPES } from "../../packages/rules-cloudflare/src/services/lists.js";
import { history } from "../../packages/rules-cloudflare/src/table/history.js";
import { countTypes } from "../update/count-types.js";
import { coverageStep } from "../update/coverage-step.js";
import { historyStep } from "../update/history-step.js";
import { gitCheckout } from "../update/inputs.js";
import type { PackUpdate } from "../update/pack-update.js";
import { recording } from "../update/recordings.js";
import { quotedNames } from "../update/schema-steps.js";
import { readDataSources4, readDataSources5 } from "./read-data-sources.js";
import { readVersion4 } from "./read-version-4.js";
import { readVersion5 } from "./read-version-5.js";

const READ_FILES =
  /^internal\/(?:services\/\w+\/(?:resource|schema|model|list_data_source(?:_schema|_model)?)|provider|(?:sdkv2provider|framework|consts)\/.*(?<!_test))\.go$|^examples\/resources\/cloudflare_\w+\/import\.sh$/;

/** How the Cloudflare pack is brought up to date. conda-forge has no build of 4 or 5, so all comes from source. */
export const update: PackUpdate = {
  inputs: { source: gitCheckout("cloudflare/terraform-provider-cloudflare", READ_FILES) },
  steps: [
    {
      name: "ids",
      needs: ["source"],
      run(context) {
        const read = context.release.startsWith("4.") ? readVersion4 : readVersion5;
        return recording(context, "ids", read(context.input("source")));
      },
    },
    historyStep({ name: "types", recordings: ["ids"] }),
    {
      name: "data-sources",
      needs: ["source"],
      run(context) {
        const assigned = LISTED_TYPES.flatMap(({ type }) => history.at(type)?.assigned ?? []);
        const used = new Set([...quotedNames(context.pack), ...LISTED_TYPES.map(({ data }) => data), ...assigned]);
        const read = context.release.startsWith("4.") ? readDataSources4 : readDataSources5;
        const rows = [...read(context.input("source"), (name) => used.has(name))];
        return recording(context, "data-sources", new Map(rows.filter(([name]) => used.has(name))));
      },
    },
    historyStep({ name: "data-sources", recordings: ["data-sources"] }),
    coverageStep(() => countTypes(provider, history)),
  ],
};
