import { provider } from "../../packages/rules-aws/src/provider.js";
import { tidySteps } from "../tidy/tidy-steps.js";
import { coverageStep } from "../update/coverage-step.js";
import { historyStep } from "../update/history-step.js";
import { condaBinary, gitCheckout, npmPackage } from "../update/inputs.js";
import type { PackUpdate } from "../update/pack-update.js";
import { agreementStep, schemaStep } from "../update/schema-steps.js";
import { countCoverage } from "./coverage.js";
import { argumentsStep } from "./derive-arguments.js";
import { refusalsStep, refusalsTableStep } from "./derive-refusals.js";
import { idsStep } from "./ids-step.js";
import { proofsStep } from "./prove.js";
import { withClient } from "./start-provider.js";

/** How the AWS pack is brought up to date. */
export const update: PackUpdate = {
  inputs: {
    binary: condaBinary("aws"),
    // Its pages have an example ID for nearly every type.
    docs: npmPackage("@pulumi/aws", /^\w+\/\w+\.d\.ts$/),
    // The provider's Go source with one file for each function, which is a tenth of the size of its own repository.
    source: gitCheckout(
      "lonegunmanb/terraform-provider-aws-index",
      /^index\/(resources\/|internal\/service\/\w+\/func\.)/,
    ),
  },
  steps: [
    idsStep,
    schemaStep(["id", "arn", "region"]),
    argumentsStep,
    refusalsStep,
    historyStep({
      name: "types",
      recordings: ["ids", "schema", "arguments"],
      newestOnly: ["forceNew", "computed", "harmless", "lacks"],
    }),
    historyStep({ name: "data-sources", recordings: ["data-sources"] }),
    refusalsTableStep,
    ...tidySteps(">= 6.46.0", withClient),
    agreementStep(provider),
    proofsStep,
    coverageStep(countCoverage),
  ],
};
