import { satisfies } from "@tfcustoms/core/kit";
import { services } from "../../packages/rules-azure/src/services/all-services.js";
import type { AzureRow } from "../../packages/rules-azure/src/table/type-row.js";
import { type Block, identityIn } from "../provider/schema.js";
import type { Step } from "../update/pack-update.js";
import { readRecording, recordedReleases, recording, unlessEmpty } from "../update/recordings.js";
import { acceptedInstance, createdForms, expectedIn } from "./created-forms.js";
import { SUBSCRIPTION } from "./mock-proxy.js";
import { probeArguments, probeExactCase } from "./probe-arguments.js";
import { type Answers, probeLeniency } from "./probe-leniency.js";
import { type Prober, withProber } from "./prober.js";
import { readDocs } from "./read-docs.js";
import { readSource, type TypeSource } from "./read-source.js";
import { confirmedForms, reviewsOf } from "./reviewed-forms.js";
import { argumentsOf, isResourceId, shapeOf, withoutSources } from "./templates.js";

const OTHER_SUBSCRIPTION = "aaaaaaaa-0000-4000-8000-000000000009";

/** Where no schema says which attributes are sensitive, those with such a name are taken to be. */
export const SECRET = /password$|secret$|_key$|token$|connection_string$/;

/** Whether conda-forge has a build of a release. The others are read from their source. */
export const hasBinary = (release: string): boolean =>
  [">= 3.0.1, <= 3.62.1", ">= 4.59.0, <= 4.74.0"].some((range) => satisfies(release, range));

/** What tells whether another release has the same importer as one that was asked. */
export interface Importer {
  readonly parser?: string | undefined;
  /** The shape of the example on its page. */
  readonly documented?: string | undefined;
  /** The arguments of its forms that its page does not name. */
  readonly undocumented?: readonly string[] | undefined;
  /** Its required arguments that hold IDs, and the names on its page that look like those of secrets. */
  readonly ids?: readonly string[] | undefined;
  readonly secrets?: readonly string[] | undefined;
}

const newest = readRecording<AzureRow>("azure", recordedReleases("azure", "importers").at(-1) ?? "", "ids");

/** The forms that a type's arguments give in the newest release that was asked. */
const newestForms = (type: string): string[] =>
  newest.get(type)?.forms?.filter((form) => argumentsOf(form).length > 0) ?? [];

async function findForms(prober: Prober, type: string, block: Block, example: string): Promise<AzureRow> {
  let forms = await confirmedForms(prober, type, reviewsOf(type, example), example);
  if (forms.length === 0) forms = await createdForms(prober, type, block, example);
  if (forms.length === 0) forms = await confirmedForms(prober, type, newestForms(type), example);
  if (forms.length > 0) return { forms, ownsObject: forms[0]?.endsWith("/{name}") ? true : undefined };
  const halves = example.split("|");
  const bare = halves.map(withoutSources).join("|");
  const isAccepted = halves.every(isResourceId) && (await acceptedInstance(prober, type, bare, example));
  return isAccepted ? { forms: [bare] } : {};
}

/** The argument that ends a form, if it may be left out for the provider to make up. */
function assignedIn(form: string, { attributes }: Block): readonly string[] | undefined {
  return unlessEmpty(
    attributes.filter(({ name, computed }) => computed && form.endsWith(`/{${name}}`)).map(({ name }) => name),
  );
}

/** What the provider does with the IDs of a form. */
async function probeForm(
  prober: Prober,
  type: string,
  block: Block,
  form: string,
  example: string,
  source: TypeSource | undefined,
  answers: Answers,
): Promise<AzureRow> {
  const id = await acceptedInstance(prober, type, form, example);
  if (!id) return {};
  answers.accepted.push(id);
  const elsewhere = await prober.tryImport(type, id.replaceAll(SUBSCRIPTION, OTHER_SUBSCRIPTION));
  return {
    assigned: assignedIn(form, block),
    ...(await probeLeniency(prober, type, form, id, answers)),
    ignoresSubscription:
      id.startsWith("/subscriptions/") && elsewhere.request?.includes(SUBSCRIPTION) ? true : undefined,
    exactCase: await probeExactCase(prober, type, block, form, id, source),
  };
}

/** A type's forms, unless its notes have them, and what the provider does with IDs of those. */
async function probeIds(
  prober: Prober,
  type: string,
  block: Block,
  noted: readonly string[] | undefined,
  documented: string,
  source: TypeSource | undefined,
  answers: Answers,
): Promise<AzureRow> {
  const expected = expectedIn((await prober.tryImport(type, "/x")).error ?? "");
  // A parser's own example is never out of date, but it shows only one half of a pair, and no real scope.
  const isBetter = expected !== undefined && !documented.includes("|") && !expected.includes("some-resource-group");
  const example = isBetter ? expected : documented;
  const found = noted ? {} : await findForms(prober, type, block, example);
  const form = noted?.[0] ?? found.forms?.at(-1);
  const probed = form === undefined ? {} : await probeForm(prober, type, block, form, example, source, answers);
  if (documented && !documented.includes("placeholder"))
    answers[(await prober.tryImport(type, documented)).isAccepted ? "sent" : "refused"].push(documented);
  return { ...found, ...probed };
}

/**
 * All the answers would be 5 MB for a release. Each type keeps its proper ID, and a fifth of the others in turn. A type
 * with forms in its notes keeps all.
 */
function sampleOf({ accepted, sent, refused }: Answers, turn: number): Answers {
  const isKept = (_id: string, at: number): boolean => (at + turn) % 5 === 0;
  return {
    accepted: [...accepted.slice(0, 1), ...accepted.slice(1).filter(isKept)],
    sent,
    refused: refused.filter(isKept),
  };
}

/** The step that asks a release's binary about every type. */
export const idsStep: Step = {
  name: "ids",
  needs: ["binary", "source"],
  releases: hasBinary,
  run: (context) =>
    withProber(context.input("binary"), context.cacheFile, async (prober) => {
      const pages = readDocs(context.input("source"));
      const sources = readSource(context.input("source"));
      const rows = new Map<string, AzureRow>();
      const importers = new Map<string, Importer>();
      const sampled = new Map<string, Answers>();
      for (const [type, block] of [...prober.schema.resources].sort(([a], [b]) => a.localeCompare(b))) {
        const page = pages.get(type);
        const source = sources.get(type);
        if (!source) console.error(`${type} is not found in the source.`);
        const answers: Answers = { accepted: [], sent: [], refused: [] };
        const noted = services.notesOn(type, context.release).forms;
        const ids = await probeIds(prober, type, block, noted, page?.example ?? "", source, answers);
        const facts = await probeArguments(prober, type, block, { page, source, forms: noted ?? ids.forms ?? [] });
        rows.set(type, { ...ids, identity: identityIn(prober.schema, type), ...facts });
        importers.set(type, {
          parser: source?.parser,
          documented: page?.example && shapeOf(page.example),
          undocumented: unlessEmpty(ids.forms?.flatMap(argumentsOf).filter((name) => !page?.names.includes(name))),
          ids: unlessEmpty(page?.required.filter((name) => name.endsWith("_id"))),
          secrets: unlessEmpty([...new Set(page?.names.filter((name) => SECRET.test(name)))]),
        });
        if (answers.accepted.length > 0) sampled.set(type, noted ? answers : sampleOf(answers, sampled.size));
      }
      return {
        ...recording(context, "ids", rows),
        ...recording(context, "importers", importers),
        ...recording(context, "answers", sampled),
      };
    }),
};
