import { isArn } from "../../packages/rules-aws/src/ids/arn.js";
import { OTHER_ACCOUNT } from "../../packages/rules-aws/src/ids/table-grammar.js";
import { isArgument } from "../provider/marked-config.js";
import type { Block } from "../provider/schema.js";
import { arnMarker, marker, type Seed, type Shapes } from "./derive-shapes.js";
import type { ImportProbe, Prober } from "./prober.js";
import type { ImportDocs } from "./read-docs.js";
import { createdNames, firstCreation, landedNames, type PartNames, sentNames } from "./trace-parts.js";

/** One type under examination. */
export interface Examined {
  readonly prober: Prober;
  readonly type: string;
  readonly block: Block;
  /** Its `examples` are those that the provider accepts. */
  readonly docs: ImportDocs;
}

/** An accepted ID with a marker wherever the provider takes one, and what became of it. */
export interface Sample extends Seed {
  readonly id: string;
  readonly probe: ImportProbe;
}

async function toSample({ prober, type }: Examined, { separator, parts: given }: Seed): Promise<Sample> {
  let parts = given;
  for (const [index, part] of given.entries()) {
    const marked = parts.with(index, /^\d+$/.test(part) ? String(41 + index) : marker(index));
    if (!isArn(part) && (await prober.import(type, marked.join(separator))).accepted) parts = marked;
  }
  const id = parts.join(separator);
  return { separator, parts, id, probe: await prober.import(type, id) };
}

/** A sample of each accepted count of parts, the fullest first. */
export async function samplesOf(examined: Examined, { accepts, seeds }: Shapes): Promise<Sample[]> {
  const [example] = examined.docs.examples;
  const whole = accepts ? (examined.docs.examples.find(isArn) ?? arnMarker(0)) : (example ?? marker(0));
  const all = seeds.length > 0 ? seeds : [{ separator: "", parts: [whole] }];
  const samples: Sample[] = [];
  for (const seed of all) samples.push(await toSample(examined, seed));
  return samples.sort((a, b) => b.parts.length - a.parts.length);
}

/** Whether the importer keeps the ID as `id` and tells nothing else by it. */
export function isPassthrough(block: Block, { id, parts, probe: { landed } }: Sample): boolean {
  if (landed?.id !== id) return false;
  const told = block.attributes.filter(({ name }) => name !== "id" && name !== "region" && landed[name] !== undefined);
  return !told.some((each) => (landed[each.name] === id ? isArgument(each) : parts.includes(landed[each.name] ?? "")));
}

/** The documentation says that the cloud assigns the ID, so there is no use in looking for an argument. */
const saysAssigned = ({ sentence }: ImportDocs): boolean =>
  /\b(id|arn|identifier)\b/i.test(sentence) && !/name/i.test(sentence);

/** Names the parts of a sample: by where they land, else by API field, else by the `id` after creation. */
async function traceSample(examined: Examined, sample: Sample, thorough: boolean): Promise<PartNames> {
  const { prober, type, block, docs } = examined;
  const { landed, request } = sample.probe;
  const single = sample.parts.length === 1;
  let names = landedNames(block, landed ?? {}, sample).map((name) => (single && name === "id" ? undefined : name));
  const merge = (more: PartNames): PartNames => names.map((name, index) => name ?? more[index]);
  const creation = thorough && names.includes(undefined) ? await firstCreation(prober, type, block) : undefined;
  if (creation && request) names = merge(sentNames(creation.config, creation.request, request, sample));
  if (creation && names.includes(undefined) && isPassthrough(block, sample) && !(single && saysAssigned(docs))) {
    names = merge(await createdNames(prober, type, creation.config, sample));
  }
  return names;
}

/** The forms whose every part has a name. */
export async function deriveForms(examined: Examined, samples: Sample[], thorough: boolean): Promise<string[]> {
  const forms = new Set<string>();
  for (const sample of samples) {
    const names = await traceSample(examined, sample, thorough);
    // Without the fullest form, a shorter one could leave out a part that is set.
    if (names.includes(undefined) || new Set(names).size < names.length) break;
    forms.add(names.map((name = "") => `{${name === "account" ? OTHER_ACCOUNT : name}}`).join(sample.separator));
  }
  return [...forms];
}
