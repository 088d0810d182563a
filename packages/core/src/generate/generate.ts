import { quoteCommand, type Shell } from "../address/shell.js";
import { basisOf } from "../check/basis.js";
import { defaultGaps } from "../check/selection.js";
import type { World } from "../graph/world.js";
import { known, valueOf } from "../model/fact.js";
import type { Graph } from "../model/graph.js";
import { compact, type Basis, type Finding, type Gap } from "../report/report.js";
import { groupBy } from "../source/group-by.js";
import { quote } from "../syntax/quote.js";
import { hasTarget, select, type Candidate, type IdsOptions } from "./candidates.js";
import { orderCommands } from "./command-order.js";
import { idEntry, obstacle, type IdEntry, type Need } from "./id-entry.js";
import { Lookups, type Written } from "./lookups.js";
import { oldSide, type OldSide } from "./old-side.js";
import { ownersOf, queriesFor, type Query } from "./queries.js";
import { verify } from "./verify.js";
import { writeBlocks } from "./write-hcl.js";

/** What to write. */
export interface GenerateOptions extends IdsOptions {
  /** Write commands even where the engine has import blocks. */
  readonly commands?: boolean | undefined;
  /** The default is `bash`. */
  readonly shell?: Shell | undefined;
}

/** The imports for what is in the configuration and not in state. */
export interface Generated {
  /** False where something is left out. */
  readonly complete: boolean;
  readonly kind: "blocks" | "commands";
  /** The text of a `.tf` file, or a command on each line. */
  readonly text: string;
  /** `id` is null where a lookup finds it. */
  readonly imports: readonly { readonly address: string; readonly id: string | null }[];
  /** What the engine would still create. */
  readonly leftOut: readonly IdEntry[];
  /** What to ask the cloud, to bring those in. */
  readonly queries: readonly Query[];
  /** What a check says of the imports that were written, such as that one will be replaced. */
  readonly findings: readonly Finding[];
  readonly unchecked: readonly Gap[];
  /** With `fromState`: how the old side lets go. */
  readonly oldSide?: OldSide & {
    /** Its objects that this configuration has no place for. */
    readonly staying: readonly string[];
    /** The instances of this configuration that it has no object for, and that would be created. */
    readonly lacking: readonly string[];
  };
  readonly basis: readonly Basis[];
}

type Writable = Candidate & { readonly written: Written };

function blocksFor(imports: readonly Writable[]): string {
  const sources = new Set(imports.flatMap(({ written }) => written.needs));
  const blocks = imports.map(({ address, written }) => ({
    header: "import",
    arguments: [
      ["to", address],
      ["id", written.expression],
    ] as const,
  }));
  return writeBlocks([...sources, ...blocks]);
}

/** Checks the imports. Where a rule knows a better spelling of an ID for this configuration, that is taken. */
function checkAndRespell(
  world: World,
  imports: readonly Writable[],
): { checked: Finding[]; respelt: readonly Writable[] } {
  const check = (each: readonly Writable[]): Finding[] =>
    verify(world.inputs, blocksFor(each), new Set(each.map(({ address }) => address)));
  const checked = check(imports);
  const better = groupBy(checked, ({ edit, address }) => edit && address);
  if (better.size === 0) return { checked, respelt: imports };
  const respelt = imports.map((each) => {
    const id = better.get(each.address)?.[0].suggestedId;
    return id === undefined ? each : { ...each, id: known(id), written: { expression: quote(id), needs: [] } };
  });
  return { checked: check(respelt), respelt };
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

/** What an import block names already. One whose `for_each` we cannot work out may name any instance of its resource. */
function isTaken(world: World, { path, address }: Pick<Candidate, "path" | "address">): boolean {
  const instance = world.intent.instance(path);
  return world.state().get(address) !== undefined || (instance !== undefined && world.blocks.into(instance) !== "no");
}

/** Writes the imports, checks them, and leaves out those that would not go through. */
export function generate(world: World, graph: Graph, options: GenerateOptions): Generated {
  const { shell = "bash" } = options;
  const kind = options.commands || !graph.engine.has("importBlocks") ? "commands" : "blocks";
  const selection = select(world, graph, options);
  const unchecked = [...selection.unchecked, ...(options.fromState === undefined ? defaultGaps(world.inputs) : [])];
  const leftOut: IdEntry[] = [];
  const refuse = ({ address }: Candidate, need: Need): never[] => (
    leftOut.push({ address, id: null, needs: [need] }),
    []
  );
  const placed = groupBy(selection.candidates, (each) => hasTarget(world, each));
  const wanted = (placed.get(true) ?? []).filter((each) => !isTaken(world, each));

  const lookups = new Lookups(world, graph);
  const asked = new Set<string>();
  const writable = wanted.flatMap((each): Writable[] => {
    const { id, subject, address, old } = each;
    const usable = obstacle(subject)?.who !== "nobody" && (id.kind === "known" || (kind === "blocks" && !old));
    const written = usable ? lookups.write(id) : undefined;
    if (written) return [{ ...each, written }];
    const entry = idEntry(address, subject, id);
    leftOut.push(entry);
    const isFound = (owner: string): boolean => kind === "blocks" && lookups.finds(owner);
    const owners = ownersOf(id).filter((owner) => owner === address || !isFound(owner));
    if (entry.needs.some(({ who }) => who === "cloud" || who === "parent"))
      for (const owner of owners.length > 0 ? owners : [address]) asked.add(owner);
    return [];
  });

  const { checked, respelt } = checkAndRespell(world, writable);
  // A second address for an object goes through, and does only harm.
  const errors = groupBy(checked, ({ severity, rule, address }) =>
    severity === "error" || (severity === "warning" && rule === "core/duplicate-object") ? address : undefined,
  );
  let imports = respelt.flatMap((each) => {
    const [error] = errors.get(each.address) ?? [];
    return error
      ? refuse(each, compact({ who: "nobody", because: `${error.rule}: ${error.message}`, fix: error.fix }))
      : [each];
  });

  let text: string;
  if (kind === "blocks") text = blocksFor(imports);
  else {
    const commands = new Map(imports.map((each) => [each.address, commandFor(world, each, shell)]));
    const quotable = imports.flatMap((each) =>
      commands.get(each.address)
        ? [each]
        : refuse(each, {
            who: "you",
            because: `${shell} cannot pass its address or ID`,
            fix: "Choose another --shell.",
          }),
    );
    const { ordered, stuck, proven } = orderCommands(world, graph, quotable);
    for (const { candidate, because } of stuck)
      refuse(candidate, {
        who: "you",
        because: `no order of commands gets to it. ${because}`,
        fix: "Use import blocks, or put literals in a temporary *_override.tf file.",
      });
    if (!proven)
      unchecked.push({
        rule: "core/target-unknown-expansion",
        message: "The order of the later commands, which follows their references and was not simulated.",
      });
    imports = ordered;
    text = imports.map(({ address }) => `${commands.get(address) ?? ""}\n`).join("");
  }

  if (graph.state.status === "unseen") {
    const fix = `Run \`${graph.engine.command} state pull | tfcustoms generate --state -\`.`;
    unchecked.push({
      rule: "core/unseen-state",
      message: `The state, which is in ${graph.state.source}: some of these may be imported already.`,
      fix,
    });
  }
  const done = (placed.get(true) ?? []).filter((each) => isTaken(world, each) && each.old && holdsSame(world, each));
  const moved = new Set([...imports, ...done].map(({ old }) => old));
  const staying = (placed.get(false) ?? []).map(({ old, address }) => old?.text ?? address);
  const lacking = selection.lacking.filter((each) => !isTaken(world, each)).map(({ address }) => address);
  return compact({
    complete: leftOut.length === 0 && selection.unchecked.length === 0,
    kind,
    text,
    imports: imports.map(({ address, id }) => ({ address, id: valueOf(id) ?? null })),
    leftOut,
    queries: queriesFor(graph, asked, shell),
    // The ID is the built one, or one that an old state proves, so no other is suggested.
    findings: checked
      .filter(({ address }) => !errors.has(address ?? ""))
      .map((finding) => compact({ ...finding, suggestedId: undefined })),
    unchecked,
    oldSide:
      options.fromState === undefined
        ? undefined
        : { ...oldSide(selection.old, moved, graph.engine, shell), staying, lacking },
    basis: [basisOf(world)],
  });
}

/** Whether the new state holds an old object already, so that the old side still has to let go of it. */
function holdsSame(world: World, { address, old }: Candidate): boolean {
  const id = world.state().get(address)?.attributes.id;
  return id !== undefined && id === old?.attributes.id;
}
