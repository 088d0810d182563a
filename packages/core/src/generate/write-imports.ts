import { quoteCommand, type Shell } from "../address/shell.js";
import type { World } from "../graph/world.js";
import { valueOf } from "../model/fact.js";
import type { Graph } from "../model/graph.js";
import type { Gap } from "../report/report.js";
import type { Candidate } from "./candidates.js";
import { orderCommands } from "./command-order.js";
import type { IdEntry, Need } from "./id-entry.js";
import type { Written } from "./lookups.js";
import { writeBlocks } from "./write-hcl.js";

/** A candidate with the expression of its `id`. */
export type Writable = Candidate & { readonly written: Written };

/** The text of some imports, and those that it could not hold. */
export interface Script {
  readonly text: string;
  readonly imports: readonly Writable[];
  readonly leftOut: readonly IdEntry[];
  readonly unchecked: readonly Gap[];
}

export const leaveOut = ({ address }: Candidate, need: Need): IdEntry => ({ address, id: null, needs: [need] });

/** Import blocks, after the data sources that they need. */
export function asBlocks(imports: readonly Writable[]): Script {
  const sources = new Set(imports.flatMap(({ written }) => written.needs));
  const blocks = imports.map(({ address, written }) => ({
    header: "import",
    arguments: Object.entries({ to: address, id: written.expression }),
  }));
  return { text: writeBlocks([...sources, ...blocks]), imports, leftOut: [], unchecked: [] };
}

function commandFor(
  { inputs: { engine, options } }: World,
  { address, id, subject }: Candidate,
  shell: Shell,
): string | undefined {
  const files = (options.variables ?? []).flatMap((each) => ("file" in each ? `-var-file=${each.file}` : []));
  const { name } = subject.provider;
  const provider =
    !engine.has("commandHonoursResourceProvider") && /^[\w-]+\.[\w-]+$/.test(name) ? [`-provider=${name}`] : [];
  return quoteCommand([engine.command, "import", ...files, ...provider, address, valueOf(id) ?? ""], shell);
}

const NOT_SIMULATED: Gap = {
  rule: "core/target-unknown-expansion",
  message: "The order of the later commands, which follows their references and was not simulated.",
};

/** Import commands, in an order that works. */
export function asCommands(world: World, graph: Graph, imports: readonly Writable[], shell: Shell): Script {
  const commands = new Map(imports.map((each) => [each, commandFor(world, each, shell)]));
  const { ordered, stuck, proven } = orderCommands(
    world,
    graph,
    imports.filter((each) => commands.get(each)),
  );
  const unquotable: Need = {
    who: "you",
    because: `${shell} cannot pass its address or ID`,
    fix: "Choose another --shell.",
  };
  const fix = "Use import blocks, or put literals in a temporary *_override.tf file.";
  return {
    text: ordered.map((each) => `${commands.get(each) ?? ""}\n`).join(""),
    imports: ordered,
    leftOut: [
      ...imports.filter((each) => !commands.get(each)).map((each) => leaveOut(each, unquotable)),
      ...stuck.map(({ candidate, because }) =>
        leaveOut(candidate, { who: "you", because: `no order of commands gets to it. ${because}`, fix }),
      ),
    ],
    unchecked: proven ? [] : [NOT_SIMULATED],
  };
}
