import { createServer } from "node:http";
import { listenOnLoopback } from "../provider/listen-on-loopback.js";
import { isArgument } from "../provider/marked-config.js";
import { ProviderClient } from "../provider/provider-client.js";
import { NESTING, type Attribute, type Block, type Values } from "../provider/schema.js";
import { mustFind, type Step } from "../update/pack-update.js";
import { recording } from "../update/recordings.js";

/** Deep enough for `spec.template.spec.container.image`. The hundreds of arguments below that are seldom set. */
const MOST_SEGMENTS = 5;

/** An amount has several spellings, such as `1Gi` and `1024Mi`, so two texts that differ prove nothing. */
const AMOUNT = /^(?:requests|limits|capacity|hard|size_limit|divisor)$/;

/** The two values that an argument is changed between. Only texts, numbers, bools and maps are ever compared. */
function sample({ name, type }: Attribute, isFirst: boolean): unknown {
  const number = isFirst ? 1 : 2;
  if (AMOUNT.test(name)) return null;
  if (type === '"string"') return String(number);
  if (type === '"number"') return number;
  if (type === '"bool"') return isFirst;
  return type === '["map","string"]' ? { key: String(number) } : null;
}

/** A block with every argument set. A set of blocks stays empty, since it has no first item to compare. */
function filled({ attributes, blocks }: Block, isFirst: boolean): Values {
  const values: Values = {};
  for (const attribute of attributes.filter(isArgument)) values[attribute.name] = sample(attribute, isFirst);
  for (const { name, nesting, block } of blocks) if (nesting === NESTING.list) values[name] = [filled(block, isFirst)];
  return values;
}

/** The source gives the top-level arguments, the name and the namespace. */
const isKept = (path: string): boolean =>
  path.includes(".") && !path.startsWith("metadata.") && path.split(".").length <= MOST_SEGMENTS;

/** Some changes replace the object only under a condition, as with an immutable secret. Those do so in one direction alone. */
async function replacingPaths(client: ProviderClient, type: string, block: Block): Promise<string[]> {
  async function changingFrom(isFirst: boolean): Promise<string[]> {
    const answer = await client.replacingPaths(type, { ...filled(block, isFirst), id: "a/b" }, filled(block, !isFirst));
    if (!answer.ok) throw new Error(`The plan for ${type} fails: ${answer.error}`);
    return answer.value;
  }
  const forth = await changingFrom(true);
  const back = await changingFrom(false);
  return forth.filter((path) => back.includes(path) && isKept(path)).sort();
}

/** The step that records the arguments in nested blocks whose change replaces the object, from the binary's plans. */
export const nestedArgumentsStep = (releases: string): Step => ({
  name: "nested",
  needs: ["binary"],
  releases,
  async run(context) {
    // A plan of these types asks nothing of the cluster.
    const cluster = createServer((_request, response) => response.writeHead(403).end());
    const host = await listenOnLoopback(cluster);
    const client = await ProviderClient.start({ binary: context.input("binary"), config: () => ({ host }) });
    try {
      const rows = new Map<string, object>();
      for (const [type, block] of client.schema.resources) {
        const hasMetadata = block.blocks.some(({ name }) => name === "metadata");
        const forceNew = hasMetadata ? await replacingPaths(client, type, block) : [];
        if (forceNew.length > 0) rows.set(type, { forceNew });
      }
      return recording(context, "nested", mustFind(rows, "nested argument"));
    } finally {
      client.stop();
      cluster.close();
    }
  },
});
