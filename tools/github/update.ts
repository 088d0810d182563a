import { join } from "node:path";
import { provider } from "../../packages/rules-github/src/provider.js";
import { history } from "../../packages/rules-github/src/table/history.js";
import { readGoPackage, readSdkTypes } from "../provider/go-package.js";
import { answersStep } from "../update/answers-step.js";
import { countTypes } from "../update/count-types.js";
import { coverageStep } from "../update/coverage-step.js";
import { historyStep } from "../update/history-step.js";
import { condaBinary, gitCheckout, type Input } from "../update/inputs.js";
import type { PackUpdate } from "../update/pack-update.js";
import { recording } from "../update/recordings.js";

function readSource(checkout: string): Map<string, object> {
  const types = readSdkTypes(readGoPackage(join(checkout, "github")), "github");
  return new Map([...types].map(([type, { row }]) => [type, row]));
}

const fromConda = condaBinary("github");

/** conda-forge has no build of version 6. */
const binary: Input = {
  ...fromConda,
  download(origin, folder) {
    if (!origin.startsWith("terraform-provider-github=")) throw new Error(`Pass --path binary=FILE with a ${origin}.`);
    fromConda.download(origin, folder);
  },
};

/** How the GitHub pack is brought up to date. */
export const update: PackUpdate = {
  inputs: {
    source: gitCheckout("integrations/terraform-provider-github", /^github\/[^/]*(?<!_test)\.go$/),
    binary,
  },
  steps: [
    {
      name: "ids",
      needs: ["source"],
      run: (context) => recording(context, "ids", readSource(context.input("source"))),
    },
    historyStep({ name: "types", recordings: ["ids"] }),
    answersStep({
      provider,
      releases: (release) => ["5.45.0", "6.6.0", "6.10.2"].includes(release),
      config: (origin) => ({ owner: "acme", token: "none", base_url: `${origin}/`, write_delay_ms: 1, max_retries: 0 }),
      replies: { "/orgs/acme": { id: 4242, login: "acme" } },
      exampleOf: (part) => (/(?:^|_)id$|^number$/.test(part) ? "1234" : part.replaceAll("_", "")),
    }),
    coverageStep(() => countTypes(provider, history)),
  ],
};
