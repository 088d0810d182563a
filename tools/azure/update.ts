import { provider } from "../../packages/rules-azure/src/provider.js";
import { tidySteps } from "../tidy/tidy-steps.js";
import { coverageStep } from "../update/coverage-step.js";
import { historyStep } from "../update/history-step.js";
import { condaBinary, gitCheckout } from "../update/inputs.js";
import type { PackUpdate } from "../update/pack-update.js";
import { agreementStep, schemaStep } from "../update/schema-steps.js";
import { countCoverage } from "./coverage.js";
import { dataIdsStep } from "./data-ids-step.js";
import { documentedStep } from "./documented-step.js";
import { hasBinary, idsStep } from "./ids-step.js";
import { withProber } from "./prober.js";

/** How the Azure pack is brought up to date. */
export const update: PackUpdate = {
  inputs: {
    binary: condaBinary("azurerm"),
    source: gitCheckout(
      "hashicorp/terraform-provider-azurerm",
      /^internal\/services\/\w+\/\w+(?<!_test)\.go$|^website\/docs\/r\/.*\./,
    ),
  },
  steps: [
    idsStep,
    { ...schemaStep([]), releases: hasBinary },
    dataIdsStep,
    documentedStep,
    historyStep({ name: "types", recordings: ["ids", "schema"] }),
    historyStep({ name: "data-sources", recordings: ["data-sources"] }),
    historyStep({ name: "data-ids", recordings: ["data-ids"] }),
    ...tidySteps(">= 4.74.0", (binary, work, cacheFile) => withProber(binary, cacheFile, ({ client }) => work(client))),
    { ...agreementStep(provider), releases: hasBinary },
    coverageStep(countCoverage),
  ],
};
