import { partNames } from "@tfcustoms/core/kit";
import type { AwsRow } from "../../packages/rules-aws/src/table/type-row.js";
import { chooseForms, classifyParts } from "./choose-forms.js";
import { type Examined, isPassthrough, type Sample, samplesOf } from "./derive-forms.js";
import { derivePlacement } from "./derive-placement.js";
import { deriveShapes, marker } from "./derive-shapes.js";
import type { Review } from "./reviewed-forms.js";

const NO_IMPORTER = /doesn't support import|Import Not Implemented/;

/** The argument that the importer also stores as `id`. */
function idArgument(
  forms: readonly string[],
  assigned: readonly string[],
  samples: readonly Sample[],
): string | undefined {
  const names = forms.length === 1 && /^\{.*\}$/.test(forms[0] ?? "") ? forms.flatMap(partNames) : [];
  const sample = samples.find(({ parts }) => parts.length === names.length);
  const name = names[sample?.parts.indexOf(sample.probe.landed?.id ?? "") ?? -1];
  return name === undefined || [...assigned, "id", "region", "account"].includes(name) ? undefined : name;
}

/** What the provider's answers say of one type. `later` is its row in the next later release that was probed. */
export async function deriveRow(
  given: Examined,
  review: Review | undefined,
  later: AwsRow | undefined,
): Promise<AwsRow> {
  const { prober, type, block } = given;
  const regional = prober.schema.identities.size > 0;
  // Before version 6 these say nothing, and keeping them makes rows equal.
  const inherited = {
    suffix: later?.suffix,
    followsId: later?.followsId,
    checksAccount: later?.checksAccount,
    identity: later?.identity,
  };
  const garbage = await prober.import(type, marker(0));
  if (NO_IMPORTER.test(garbage.error)) {
    return {
      notImportable: true,
      identity: regional ? (await derivePlacement(given, undefined)).identity : later?.identity,
    };
  }

  const accepts = async (id: string): Promise<boolean> => (await prober.import(type, id)).accepted;
  const examples: string[] = [];
  for (const id of [...(review?.examples ?? []), ...given.docs.examples]) if (await accepts(id)) examples.push(id);
  const examined = { ...given, docs: { ...given.docs, examples } };
  // Each crash costs a restart, and a type that crashes on garbage does so on most guesses.
  const shapes = garbage.crashed ? { accepts: undefined, seeds: [] } : await deriveShapes(accepts, examples);
  const samples = garbage.crashed && examples.length === 0 ? [] : await samplesOf(examined, shapes);
  const [fullest] = samples;

  const forms = await chooseForms(examined, samples, shapes.accepts, review?.forms, later);
  const parts = classifyParts(examined, forms);
  const defaults = Object.entries(review?.defaults ?? {}).filter(([name]) => forms.flatMap(partNames).includes(name));
  return {
    accepts: shapes.accepts,
    forms: forms.join() === "{id}" ? undefined : forms,
    ...parts,
    defaults: defaults.length > 0 ? Object.fromEntries(defaults) : undefined,
    passthrough: (!review?.otherId && fullest && samples.every((sample) => isPassthrough(block, sample))) || undefined,
    id: review?.otherId ? undefined : idArgument(forms, parts.assigned ?? [], samples),
    ...(regional ? await derivePlacement(examined, fullest ?? { id: marker(0), probe: garbage }) : inherited),
  };
}
