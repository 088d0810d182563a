import { isArgument, type MarkedConfig, markedConfig, VARIANTS } from "../provider/marked-config.js";
import type { Block } from "../provider/schema.js";
import type { Seed } from "./derive-shapes.js";
import type { Request } from "./mock-aws.js";
import type { Prober } from "./prober.js";
import { requestFields } from "./request-fields.js";

/** The attribute that each part of an ID belongs to, where the provider shows it. */
export type PartNames = (string | undefined)[];

/** Ranks the attributes that one part landed in: an argument says more than what the cloud assigns. */
function rank(block: Block, name: string): number {
  const attribute = block.attributes.find((each) => each.name === name);
  if (attribute && isArgument(attribute)) return attribute.required ? 0 : 1;
  if (name === "arn") return 2;
  return name === "id" ? 3 : 4;
}

/** Names the parts by the attributes that the importer puts them in. */
export function landedNames(block: Block, landed: Readonly<Record<string, string>>, { parts }: Seed): PartNames {
  return parts.map((part) => {
    if (parts.indexOf(part) !== parts.lastIndexOf(part)) return undefined;
    const names = Object.keys(landed).filter((name) => landed[name] === part && name !== "region");
    return names.sort((a, b) => rank(block, a) - rank(block, b))[0];
  });
}

/** A made-up configuration that gets as far as a call to AWS, and that call. */
export async function firstCreation(
  prober: Prober,
  type: string,
  block: Block,
): Promise<{ config: MarkedConfig; request: Request } | undefined> {
  for (const extras of VARIANTS) {
    const config = markedConfig(block, extras);
    const [request] = (await prober.create(type, config.values, 0)).requests;
    if (request) return { config, request };
  }
  return undefined;
}

/** Names the parts by API field: a part is the argument that creating the object sends in the same field. */
export function sentNames(config: MarkedConfig, creating: Request, reading: Request, { parts }: Seed): PartNames {
  const created = requestFields(creating);
  const read = requestFields(reading);
  return parts.map((part) => {
    const fields = read.filter(([, value]) => value === part).map(([name]) => name);
    const sent = created.filter(([name]) => fields.includes(name));
    const names = new Set(sent.flatMap(([, value]) => config.argumentOf.get(value) ?? []));
    return names.size === 1 ? [...names][0] : undefined;
  });
}

/** Names the parts by the `id` that the provider makes of the arguments when AWS answers nothing. */
export async function createdNames(prober: Prober, type: string, config: MarkedConfig, seed: Seed): Promise<PartNames> {
  const { id = "" } = await prober.create(type, config.values, 1);
  let form = id;
  for (const [value, name] of config.argumentOf) form = form.replace(value, `{${name}}`);
  const pieces =
    seed.parts.length === 1
      ? [form]
      : form.replace(/\{(\w+)\}/g, (all) => all.replaceAll("_", " ")).split(seed.separator);
  if (pieces.length !== seed.parts.length) return [];
  return pieces.map((piece) => /^\{([\w ]+)\}$/.exec(piece)?.[1]?.replaceAll(" ", "_"));
}
