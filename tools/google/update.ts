import { provider } from "../../packages/rules-google/src/provider.js";
import { tidySteps } from "../tidy/tidy-steps.js";
import { coverageStep } from "../update/coverage-step.js";
import { historyStep } from "../update/history-step.js";
import { condaBinary, gitCheckout } from "../update/inputs.js";
import type { PackUpdate } from "../update/pack-update.js";
import { agreementStep, schemaStep } from "../update/schema-steps.js";
import { countCoverage } from "./coverage.js";
import { withGoogleProvider } from "./google-provider.js";
import { idsStep } from "./ids-step.js";
import { answersStep } from "./verify.js";

/** How the Google pack is brought up to date. */
export const update: PackUpdate = {
  inputs: {
    binary: condaBinary("google"),
    source: gitCheckout("hashicorp/terraform-provider-google", /^google\/.*(?<!_test)\.go$|^website\/docs\/r\/.*\./),
  },
  steps: [
    idsStep,
    schemaStep(["project", "region", "zone"]),
    historyStep({
      name: "types",
      recordings: ["ids", "schema"],
      newestOnly: ["forceNew", "computed", "harmless", "identity", "lacks"],
    }),
    historyStep({ name: "data-sources", recordings: ["data-sources"] }),
    ...tidySteps(">= 7.33.0", (binary, work) => withGoogleProvider(binary, ({ client }) => work(client))),
    agreementStep(provider),
    answersStep,
    coverageStep(countCoverage),
  ],
};
