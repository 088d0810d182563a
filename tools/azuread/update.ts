import { fillForm, isBuiltOffline, parseForm, type TypeRow } from "@tfcustoms/core/kit";
import { provider } from "../../packages/rules-azure/azuread/src/provider.js";
import { services } from "../../packages/rules-azure/azuread/src/services/all-services.js";
import { history } from "../../packages/rules-azure/azuread/src/table/history.js";
import { probeArguments } from "../azure/probe-arguments.js";
import { type Prober, withProber } from "../azure/prober.js";
import { coverageStep, type Coverage } from "../update/coverage-step.js";
import { historyStep } from "../update/history-step.js";
import { condaBinary } from "../update/inputs.js";
import type { PackUpdate, Step } from "../update/pack-update.js";
import { recording } from "../update/recordings.js";
import { agreementStep, schemaStep } from "../update/schema-steps.js";

const GUID = "bbbbbbbb-0000-4000-8000-000000000001";
const VALUES: Readonly<Record<string, string>> = {
  assignment_type: "member",
  scope_type: "Group",
  type: "Web",
  identifier_uri: "YXBpOi8vc2hvcA==",
};

const instanceOf = (form: string): string => fillForm(parseForm(form), ({ name }) => VALUES[name] ?? GUID);

/** The provider's answers to an ID of a type's form, and to the mistakes that people make in one. */
async function answersFor(prober: Prober, type: string, release: string): Promise<object | undefined> {
  const { form, earlierForm } = services.notesOn(type, release);
  if (form === undefined) return undefined;
  const id = instanceOf(form);
  const tried = [
    id,
    GUID,
    `${id}/`,
    id.replace(/^\//, ""),
    `/${id}`,
    id.toLowerCase(),
    `https://graph.microsoft.com/v1.0${id}`,
    "Shop admins",
    instanceOf(earlierForm ?? form),
  ];
  const answers = { accepted: [] as string[], refused: [] as string[] };
  for (const each of new Set(tried))
    answers[(await prober.tryImport(type, each)).isAccepted ? "accepted" : "refused"].push(each);
  if (answers.accepted[0] !== id) throw new Error(`${type} refuses ${id}. Mend its form in the services.`);
  return answers;
}

const idsStep: Step = {
  name: "ids",
  needs: ["binary"],
  run: (context) =>
    withProber(context.input("binary"), context.cacheFile, async (prober) => {
      const rows = new Map<string, TypeRow>();
      const answers = new Map<string, object>();
      for (const [type, block] of prober.schema.resources) {
        const { error = "" } = await prober.tryImport(type, GUID);
        const { forceNew } = await probeArguments(prober, type, block, {
          page: undefined,
          source: undefined,
          forms: [],
        });
        rows.set(type, { notImportable: error.includes("doesn't support import") || undefined, forceNew });
        const answered = await answersFor(prober, type, context.release);
        if (answered) answers.set(type, answered);
      }
      return { ...recording(context, "ids", rows), ...recording(context, "answers", answers) };
    }),
};

function countCoverage(): Coverage {
  const { releases, newest } = history;
  const types = history.keys().flatMap((type) => provider.type(type, newest, "hashicorp/azuread") ?? []);
  const counts = {
    All: types.length,
    "Without an importer": types.filter(({ notImportable }) => notImportable).length,
    "With a grammar": types.filter(({ id }) => id).length,
    "With an ID that is built from the arguments": types.filter((type) => isBuiltOffline(type, newest)).length,
    "With a lookup or a query for what the directory assigns": types.filter(({ lookup, query }) => lookup ?? query)
      .length,
  };
  return { releases, counts };
}

/** How the azuread pack is brought up to date. Its forms are in its services, and the binary confirms them. */
export const update: PackUpdate = {
  inputs: { binary: condaBinary("azuread") },
  steps: [
    idsStep,
    schemaStep([]),
    historyStep({ name: "types", recordings: ["ids", "schema"] }),
    agreementStep(provider),
    coverageStep(countCoverage),
  ],
};
