import { provider } from "../../packages/rules-cloudflare/src/provider.js";
import { history } from "../../packages/rules-cloudflare/src/table/history.js";
import { countTypes } from "../update/count-types.js";
import { coverageStep } from "../update/coverage-step.js";
import { historyStep } from "../update/history-step.js";
import { gitCheckout } from "../update/inputs.js";
import type { PackUpdate } from "../update/pack-update.js";
import { recording } from "../update/recordings.js";
import { readVersion4 } from "./read-version-4.js";
import { readVersion5 } from "./read-version-5.js";

const READ_FILES =
  /^internal\/(?:services\/\w+\/(?:resource|schema)|provider|(?:sdkv2provider|framework|consts)\/.*(?<!_test))\.go$|^examples\/resources\/cloudflare_\w+\/import\.sh$/;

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
    coverageStep(() => countTypes(provider, history)),
  ],
};
