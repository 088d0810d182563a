import type { AzureRow } from "../../packages/rules-azure/src/table/type-row.js";
import type { Block } from "../provider/schema.js";
import type { Step } from "../update/pack-update.js";
import { recording } from "../update/recordings.js";
import { expectedIn } from "./created-forms.js";
import { hasBinary } from "./ids-step.js";
import { MarkedArguments } from "./marked-arguments.js";
import { type Prober, withProber } from "./prober.js";
import { isResourceId } from "./templates.js";

/** The template of a data source's `id`, if it is built from the required arguments and owes nothing to the API. */
async function templateOfId(prober: Prober, type: string, block: Block): Promise<string | undefined> {
  const marked = new MarkedArguments(block, []);
  let answer = await prober.readData(type, marked.values);
  const parent = answer.ok ? undefined : marked.firstMentionedIn(answer.error);
  const shape = answer.ok ? undefined : expectedIn(answer.error);
  if (parent && shape) {
    marked.shapeLike(parent, shape);
    answer = await prober.readData(type, marked.values);
  }
  const id = answer.ok ? answer.value?.id : undefined;
  const template = typeof id === "string" && isResourceId(id) ? marked.templateOf(id) : undefined;
  // An optional argument may pick another object, and an ID that ends in no argument may be that of a list.
  const hasOptions = block.attributes.some(({ name, optional }) => optional && /(?:^|_)name$|_id$|scope/.test(name));
  return !hasOptions && template?.endsWith("/{name}") ? template : undefined;
}

/** The step that records which data sources have an `id` that follows from their arguments. */
export const dataIdsStep: Step = {
  name: "data-ids",
  needs: ["binary"],
  releases: hasBinary,
  run: (context) =>
    withProber(context.input("binary"), context.cacheFile, async (prober) => {
      const rows = new Map<string, AzureRow>();
      for (const [type, block] of prober.schema.dataSources) {
        const template = await templateOfId(prober, type, block);
        if (template) rows.set(type, { forms: [template] });
      }
      return recording(context, "data-ids", rows);
    }),
};
