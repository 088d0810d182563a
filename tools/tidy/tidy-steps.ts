import type { TypeSchema } from "../../packages/core/src/model/body-schema.js";
import type { ProviderClient } from "../provider/provider-client.js";
import { asTemplate, generatedHeader } from "../update/history-step.js";
import { mustFind, type Step } from "../update/pack-update.js";
import { readRecording, recordedReleases, recording } from "../update/recordings.js";
import { deriveSchema } from "./derive-schema.js";
import type { TypeProber } from "./type-prober.js";

/** Starts a provider binary against a mock, hands it to `work`, and stops both. */
export type WithClient = <T>(
  binary: string,
  work: (client: ProviderClient) => Promise<T>,
  cacheFile: string,
) => Promise<T>;

/** Each crash costs a restart of the provider, so a type that keeps crashing is asked for no more plans. */
const MOST_CRASHES = 3;

function proberOf(client: ProviderClient, type: string): TypeProber {
  let crashes = 0;
  return {
    validate: (config) => client.validate(type, config),
    async plan(config, prior) {
      if (crashes >= MOST_CRASHES) return {};
      const answer = await client.planned(type, config, prior);
      if (!answer.ok && answer.failure) crashes++;
      return answer.ok ? answer.value : { error: answer.error };
    },
  };
}

async function deriveAll(client: ProviderClient): Promise<Map<string, TypeSchema>> {
  const schemas = new Map<string, TypeSchema>();
  for (const [type, block] of mustFind(client.schema.resources, "resource type"))
    schemas.set(type, await deriveSchema(proberOf(client, type), block));
  return schemas;
}

const tableStep: Step = {
  name: "tidy-table",
  run({ pack }) {
    const release = mustFind(recordedReleases(pack, "tidy"), "recording for tidy").at(-1) ?? "";
    const lines = [...readRecording<TypeSchema>(pack, release, "tidy")].map(
      ([type, row]) => `${type} ${JSON.stringify(row)}`,
    );
    const text = `export const RELEASE: string = "${release}";\nexport const ROWS: string = ${asTemplate(lines)};\n`;
    return { [`packages/rules-${pack}/src/table/tidy.generated.ts`]: generatedHeader(pack) + text };
  },
};

/** The steps that ask a provider for its defaults and conflicts, and write the newest answers as the table for `tidy`. */
export const tidySteps = (releases: string, withClient: WithClient): Step[] => [
  {
    name: "tidy",
    needs: ["binary"],
    releases,
    run: async (context) =>
      recording(context, "tidy", await withClient(context.input("binary"), deriveAll, context.cacheFile)),
  },
  tableStep,
];
