import type { ArgumentRow } from "../../packages/rules-aws/src/table/rows.js";
import type { Examined } from "./derive-forms.js";
import { type Extras, isArgument, markedConfig } from "./marked-config.js";

const REQUIRED: Extras = { argument: () => false, blocks: false };
const EVERY: Extras = { argument: ({ name }) => name !== "region" && !name.startsWith("tags"), blocks: false };
/** An odd start turns each bool around. */
const OTHER_START = 501;
/** Core takes these as unknown without being told. */
const OBVIOUS = ["id", "arn"];

async function forceNewOf({ prober, type, block }: Examined): Promise<string[] | undefined> {
  const [before, after] = [markedConfig(block, EVERY).values, markedConfig(block, EVERY, OTHER_START).values];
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

/** Finds by planning which arguments force replacement, and which attributes a new object lacks. */
export async function deriveArguments(examined: Examined): Promise<ArgumentRow> {
  const { prober, type, block } = examined;
  const unknowns = await prober.unknownWhenNew(type, markedConfig(block, REQUIRED).values);
  const computed = block.attributes
    .filter((attribute) => !isArgument(attribute) && !OBVIOUS.includes(attribute.name) && attribute.name !== "tags_all")
    .map(({ name }) => name)
    .filter((name) => unknowns.includes(name));
  return { forceNew: (await forceNewOf(examined))?.join(" "), computed: computed.join(" ") || undefined };
}
