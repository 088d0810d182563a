import { provider } from "../../packages/rules-kubernetes/src/provider.js";
import { history } from "../../packages/rules-kubernetes/src/table/history.js";
import { answersStep } from "../update/answers-step.js";
import { countTypes } from "../update/count-types.js";
import { coverageStep } from "../update/coverage-step.js";
import { historyStep } from "../update/history-step.js";
import { condaBinary, gitCheckout } from "../update/inputs.js";
import type { PackUpdate } from "../update/pack-update.js";
import { recording } from "../update/recordings.js";
import { nestedArgumentsStep } from "./nested-arguments.js";
import { readSource } from "./read-source.js";

const EXAMPLES: Readonly<Record<string, string>> = { api_version: "v1", kind: "ConfigMap", namespace: "shop" };
const READ_FILES = /^(?:kubernetes|internal\/framework|manifest\/provider)\/.*(?<!_test)\.go$/;

/** How the Kubernetes pack is brought up to date. `helm_release` is in its services. */
export const update: PackUpdate = {
  inputs: {
    source: gitCheckout("hashicorp/terraform-provider-kubernetes", READ_FILES),
    binary: condaBinary("kubernetes"),
  },
  steps: [
    {
      name: "ids",
      needs: ["source"],
      run: (context) => recording(context, "ids", readSource(context.input("source"))),
    },
    historyStep({ name: "types", recordings: ["ids"] }),
    // conda-forge has no later build.
    nestedArgumentsStep("<= 3.1.0"),
    historyStep({ name: "nested", recordings: ["nested"] }),
    answersStep({
      provider,
      releases: ">= 2.38.0, <= 3.1.0",
      config: (host) => ({ host, token: "none" }),
      exampleOf: (part) => EXAMPLES[part] ?? "web",
    }),
    coverageStep(() => countTypes(provider, history)),
  ],
};
