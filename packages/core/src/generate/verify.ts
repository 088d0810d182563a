import { check } from "../check/check.js";
import { createGraph } from "../check/create-graph.js";
import { decodeModule } from "../config/decode-module.js";
import { parseFile } from "../config/parse-file.js";
import { World } from "../graph/world.js";
import type { Inputs } from "../load/inputs.js";
import { compact, type Finding } from "../report/report.js";
import { createEngine } from "../version/engine.js";
import { RELEASES } from "../version/traits.js";

const FILE = "(generated)";

/**
 * Checks import blocks as if they were a file of the root module, and gives the findings about them. Commands for an
 * engine without blocks are checked as blocks of a later one, since the provider's part is the same.
 */
export function verify(inputs: Inputs, hcl: string, addresses: ReadonlySet<string>): Finding[] {
  const { engine, root } = inputs;
  if (root.module.files.length === 0 || addresses.size === 0) return [];
  const added = decodeModule(root.module.directory, [parseFile(FILE, hcl, "config")], engine.product);
  const { imports, resources } = root.module;
  const nodes = inputs.treeOf({
    ...root.module,
    imports: [...imports, ...added.imports],
    resources: new Map([...resources, ...added.resources]),
  });
  const isOld = !engine.has("importBlocks");
  const judge = isOld ? createEngine(engine.product, RELEASES[engine.product].at(-1) ?? "", engine.source) : engine;
  const world = new World({ ...inputs, engine: judge, root: nodes[0], nodes }, {});
  return check(world, createGraph(world))
    .findings.filter(({ address }) => (address === undefined ? !isOld : addresses.has(address)))
    .map((finding) => {
      const { rule, severity, message, address, why, fix, links, suggestedId, edit } = finding;
      return finding.file === FILE
        ? compact({ rule, severity, message, address, why, fix, links, suggestedId, edit })
        : finding;
    });
}
