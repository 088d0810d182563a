import { inspect, type Inspection } from "../inspect.js";
import type { Json } from "../model/fact.js";
import type { IdGrammar, IdParts } from "../model/id-grammar.js";
import type { Pack } from "../pack/pack.js";
import { memory } from "../source/files.js";
import { quote } from "../syntax/quote.js";

/** A made-up resource. */
export interface Sample {
  readonly type: string;
  readonly grammar: IdGrammar;
  readonly arguments: Readonly<Record<string, Json>>;
}

/** A made-up resource, with an ID to import it by. */
export interface SampleImport extends Sample {
  readonly id: string;
}

/** The provider that samples are checked under. */
export interface SampleProvider {
  readonly pack: Pack;
  readonly version: string;
  /** The arguments of its `provider` block. */
  readonly settings: Readonly<Record<string, string>>;
  readonly given: Readonly<Record<string, string>> | undefined;
}

/** The arguments that a resource with these parts in its ID has. What the cloud assigns is no argument. */
export function argumentsFor(grammar: IdGrammar, parts: IdParts): Record<string, Json> {
  const args: Record<string, Json> = {};
  for (const [name, value] of Object.entries(parts)) {
    const { argument = name, assigned } = grammar.parts[name] ?? {};
    if (value === undefined || assigned) continue;
    // A path such as `condition.title` is read through an object as it is through a block.
    const [outer = "", inner] = argument.split(".");
    args[outer] = inner === undefined ? value : { ...(args[outer] as object), [inner]: value };
  }
  return args;
}

/** The address of the sample at an index. */
export const addressOf = ({ type }: Sample, index: number): string => `${type}.r${index}`;

const bodyOf = (args: Sample["arguments"]): string =>
  Object.entries(args)
    .map(([name, value]) => `  ${name} = ${typeof value === "string" ? quote(value) : JSON.stringify(value)}\n`)
    .join("");

/** One root module that has every sample, and an import block for each that has an ID. */
export function inspectSamples(
  { pack, version, settings, given }: SampleProvider,
  samples: readonly (Sample | SampleImport)[],
): Inspection {
  const [source = ""] = pack.provider?.sources ?? [];
  const name = source.slice(source.indexOf("/") + 1);
  const blocks = samples.map((sample, index) => {
    const resource = `resource "${sample.type}" "r${index}" {\n  provider = ${name}\n${bodyOf(sample.arguments)}}\n`;
    return "id" in sample
      ? `${resource}import {\n  to = ${addressOf(sample, index)}\n  id = ${quote(sample.id)}\n}\n`
      : resource;
  });
  const required = `terraform {\n  required_providers {\n    ${name} = { source = "${source}", version = "${version}" }\n  }\n}\n`;
  const hcl = `${required}provider "${name}" {\n${bodyOf(settings)}}\n${blocks.join("")}`;
  return inspect(memory({ "main.tf": hcl }), { packs: [pack], given });
}
