import type { TypeRow } from "@tfcustoms/core/kit";
import { argumentFacts } from "../provider/argument-facts.js";
import type { Lifecycle } from "../provider/go-source.js";
import { type Extras, isArgument, markedConfig, OTHER_START, REQUIRED } from "../provider/marked-config.js";
import { mustFind, type Step } from "../update/pack-update.js";
import { readRecording, recording, unlessEmpty } from "../update/recordings.js";
import type { Examined } from "./derive-forms.js";
import { marker } from "./derive-shapes.js";
import { withProber } from "./prober.js";
import { lifecycleReader } from "./read-source.js";
import type { Answers } from "./record-answers.js";
import { STEERING_ARGUMENTS } from "./steering-arguments.js";

const EVERY: Extras = { argument: ({ name }) => name !== "region" && !name.startsWith("tags"), blocks: false };

/** Core takes these as unknown without being told. */
const OBVIOUS = ["id", "arn"];

type Planned = Omit<Examined, "docs">;

async function forceNewOf({ prober, type, block }: Planned): Promise<string[] | undefined> {
  const before = markedConfig(block, EVERY).values;
  const after = markedConfig(block, EVERY, OTHER_START).values;
  const changed = block.attributes.map(({ name }) => name).filter((name) => (after[name] ?? null) !== null);
  const together = await prober.replaces(type, { ...before, id: "x" }, after);
  if (together) return changed.filter((name) => together.includes(name));

  // Some argument does not take a dummy value, so each is tried on its own.
  const base = markedConfig(block, REQUIRED).values;
  const forced: string[] = [];
  for (const name of changed) {
    const alone = await prober.replaces(
      type,
      { ...base, id: "x", [name]: before[name] },
      { ...base, [name]: after[name] },
    );
    // Where the required arguments fail, nothing can be told.
    if (!alone && name in base) return undefined;
    if (alone?.includes(name)) forced.push(name);
  }
  return forced;
}

/** The attributes that are unknown in the plan for a new object, whatever its configuration. */
async function computedOf({ prober, type, block }: Planned): Promise<string[]> {
  const unknowns = await prober.unknownWhenNew(type, markedConfig(block, REQUIRED).values);
  return block.attributes
    .filter((attribute) => !isArgument(attribute) && !OBVIOUS.includes(attribute.name) && attribute.name !== "tags_all")
    .map(({ name }) => name)
    .filter((name) => unknowns.includes(name));
}

async function deriveArguments(
  planned: Planned,
  lifecycle: Lifecycle | undefined,
  exampleId = marker(0),
): Promise<TypeRow> {
  const { prober, type, block } = planned;
  const forceNew = await forceNewOf(planned);
  const forcedWhenUnset = await prober.forcedWhenUnset(type, markedConfig(block, REQUIRED).values);
  const isAsked = Object.keys(forcedWhenUnset).length > 0;
  const imported = (isAsked && (await prober.importedState(type, exampleId))) || undefined;
  const facts = argumentFacts({ block, forceNew, forcedWhenUnset, lifecycle, imported, steering: STEERING_ARGUMENTS });
  return { forceNew, ...facts, computed: unlessEmpty(await computedOf(planned)) };
}

/** Records, from plans and the source, what a change to each type's arguments does and which attributes a new object lacks. */
export const argumentsStep: Step = {
  name: "arguments",
  needs: ["binary", "source"],
  // The index of the source begins with version 6.
  releases: ">= 6.0.0",
  run: (context) =>
    withProber(context, async (prober) => {
      const lifecycleOf = lifecycleReader(context.input("source"));
      const types = [...prober.schema.resources.keys()];
      if (types.filter(lifecycleOf).length < types.length / 2)
        throw new Error("The source of most types cannot be followed.");
      const answers = readRecording<Answers>("aws", context.release, "answers");
      const rows = new Map<string, TypeRow>();
      for (const [type, block] of prober.schema.resources)
        rows.set(
          type,
          await deriveArguments({ prober, type, block }, lifecycleOf(type), answers.get(type)?.accepted[0]),
        );
      mustFind(
        [...rows.values()].filter(({ unreadDefaults }) => unreadDefaults),
        "default that an import does not read",
      );
      return recording(context, "arguments", rows);
    }),
};
