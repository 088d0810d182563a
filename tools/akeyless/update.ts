import { isBuiltOffline } from "@tfcustoms/core/kit";
import { provider } from "../../packages/rules-akeyless/src/provider.js";
import { history } from "../../packages/rules-akeyless/src/table/history.js";
import { type Coverage, coverageStep } from "../update/coverage-step.js";
import { historyStep } from "../update/history-step.js";
import { gitCheckout } from "../update/inputs.js";
import type { PackUpdate } from "../update/pack-update.js";
import { recording } from "../update/recordings.js";
import { readSource } from "./read-source.js";

function countCoverage(): Coverage {
  const { releases, newest } = history;
  const current = history.keys().filter((type) => !history.at(type)?.missing);
  const declarations = current.flatMap((type) => provider.type(type, newest, "akeyless-community/akeyless") ?? []);
  return {
    releases,
    counts: {
      "In the provider": declarations.length,
      "With an import-ID grammar": declarations.filter(({ id }) => id).length,
      "Whose ID can be built offline": declarations.filter((each) => isBuiltOffline(each, newest)).length,
    },
  };
}

/** How the Akeyless pack is brought up to date. */
export const update: PackUpdate = {
  inputs: { source: gitCheckout("akeyless-community/terraform-provider-akeyless", /^akeyless\/.*(?<!_test)\.go$/) },
  steps: [
    {
      name: "ids",
      needs: ["source"],
      run: (context) => recording(context, "ids", readSource(context.input("source"))),
    },
    historyStep({ name: "types", recordings: ["ids"], newestOnly: ["forms", "ignoresId", "forceNew", "harmless"] }),
    coverageStep(countCoverage),
  ],
};
