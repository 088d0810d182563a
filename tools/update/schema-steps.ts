import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { ProviderDeclaration } from "@tfcustoms/core";
import type { DataSourceRow, TypeRow } from "@tfcustoms/core/kit";
import { readSchema } from "../provider/provider-client.js";
import type { Block, ProviderSchema } from "../provider/schema.js";
import { mustFind, type Step } from "./pack-update.js";
import { recording, unlessEmpty } from "./recordings.js";
import { folderOfPack, readText, ROOT } from "./repository.js";

/** The paths of a block's sensitive attributes, through its nested blocks. */
export function sensitivePaths({ attributes, blocks }: Block): string[] {
  const own = attributes.filter(({ sensitive }) => sensitive).map(({ name }) => name);
  return [
    ...own,
    ...blocks.flatMap(({ name, block }) => sensitivePaths(block).map((path) => `${name}.${path}`)),
  ].sort();
}

const has = (block: Block, name: string): boolean =>
  [...block.attributes, ...block.blocks].some((each) => each.name === name);

function dataSourceRow({ attributes, blocks }: Block): DataSourceRow {
  const names = (list: readonly { name: string }[]): readonly string[] | undefined =>
    unlessEmpty(list.map(({ name }) => name).sort());
  return {
    required: names([
      ...attributes.filter(({ required }) => required),
      ...blocks.filter(({ minItems }) => minItems > 0),
    ]),
    optional: names([
      ...attributes.filter(({ optional }) => optional),
      ...blocks.filter(({ minItems }) => minItems === 0),
    ]),
    computed: names(attributes.filter(({ required, optional }) => !required && !optional)),
  };
}

/** Every name between quotes in a pack's services. The data source of each lookup is among them. */
export function quotedNames(pack: string): Set<string> {
  const folder = `${folderOfPack(pack)}/src/services`;
  const files = readdirSync(join(ROOT, folder)).filter((name) => !/\.test\.ts$|^shared-kinds\.ts$/.test(name));
  const text = files.map((name) => readText(`${folder}/${name}`)).join("\n");
  return new Set([...text.matchAll(/"(\w+)"/g)].map(([, name = ""]) => name));
}

/**
 * The step that records what a provider's schema says: `schema` has each type's `sensitive` and `lacks`, and
 * `data-sources` those that the pack's lookups use. `derived` names the attributes that the pack derives for most types.
 */
export const schemaStep = (derived: readonly string[]): Step => ({
  name: "schema",
  needs: ["binary"],
  async run(context) {
    const { resources, dataSources } = await readSchema(context.input("binary"));
    const types = new Map<string, TypeRow>();
    for (const [type, block] of mustFind(resources, "resource type")) {
      const sensitive = unlessEmpty(sensitivePaths(block));
      const lacks = unlessEmpty(derived.filter((name) => !has(block, name)));
      if (sensitive ?? lacks) types.set(type, { sensitive, lacks });
    }
    const quoted = quotedNames(context.pack);
    const used = [...dataSources].filter(([type]) => quoted.has(type));
    return {
      ...recording(context, "schema", types),
      ...recording(context, "data-sources", new Map(used.map(([type, block]) => [type, dataSourceRow(block)]))),
    };
  },
});

/** The attributes that a pack derives and that the schema does not have. */
function strayAttributes(provider: ProviderDeclaration, schema: ProviderSchema, release: string): string[] {
  const [source = ""] = provider.sources;
  return [...schema.resources].flatMap(([type, block]) => {
    const derived = Object.keys(provider.type(type, release, source)?.attributes ?? {});
    return derived.filter((name) => !has(block, name)).map((name) => `${type}.${name}`);
  });
}

/** The step that fails where a pack derives an attribute that the schema lacks, or calls a type missing that it has. */
export const agreementStep = (provider: ProviderDeclaration): Step => ({
  name: "agreement",
  needs: ["binary"],
  async run({ input, release }) {
    const schema = await readSchema(input("binary"));
    const stray = strayAttributes(provider, schema, release);
    if (stray.length > 0) throw new Error(`The pack derives attributes that the schema lacks: ${stray.join(", ")}.`);
    const denied = [...schema.resources.keys()].filter((type) =>
      provider.lacksType?.(type, release, provider.sources[0] ?? ""),
    );
    if (denied.length > 0) throw new Error(`The pack says that these types do not exist: ${denied.join(", ")}.`);
    return {};
  },
});
