import { basisOf } from "../check/basis.js";
import type { World } from "../graph/world.js";
import { valueOf } from "../model/fact.js";
import type { Graph } from "../model/graph.js";
import { compact, type Gap } from "../report/report.js";
import { groupBy } from "../source/group-by.js";
import { hasTarget, select, type Candidate, type Selection } from "./candidates.js";
import type { Generated, GenerateOptions } from "./generated.js";
import { idEntry, obstacle, type IdEntry } from "./id-entry.js";
import { Lookups } from "./lookups.js";
import { oldSide } from "./old-side.js";
import { ownersOf, queriesFor } from "./queries.js";
import { verify } from "./verify.js";
import { asBlocks, asCommands, type Writable } from "./write-imports.js";

/** Whether state or an import block has an address. A block whose `for_each` we cannot work out may have it. */
function taken(world: World, { path, address }: Pick<Candidate, "path" | "address">): "yes" | "no" | "maybe" {
  if (world.state().get(address)) return "yes";
  const instance = world.intent.instance(path);
  const block = instance ? world.blocks.into(instance) : "no";
  return typeof block === "string" ? block : "yes";
}

/** Gives each candidate an expression for its ID. `asked` holds the instances whose answers would bring in the rest. */
function express(lookups: Lookups, candidates: readonly Candidate[], mayLookUp: boolean) {
  const writable: Writable[] = [];
  const leftOut: IdEntry[] = [];
  const asked = new Set<string>();
  for (const each of candidates) {
    const { id, subject, address } = each;
    const isUsable = obstacle(subject)?.who !== "nobody" && (id.kind === "known" || mayLookUp);
    const written = isUsable ? lookups.write(id) : undefined;
    if (written) {
      writable.push({ ...each, written });
      continue;
    }
    const entry = idEntry(address, subject, id);
    leftOut.push(entry);
    if (!entry.needs.some(({ who }) => who === "cloud" || who === "parent")) continue;
    const owners = ownersOf(id).filter((owner) => owner === address || !mayLookUp || !lookups.finds(owner));
    for (const owner of owners.length > 0 ? owners : [address]) asked.add(owner);
  }
  return { writable, leftOut, asked };
}

/** What may make the written imports too many, or too few. */
function doubts({ state, engine }: Graph, maybeTaken: readonly Candidate[] = []): Gap[] {
  const unseen = {
    rule: "core/unseen-state",
    message: `The state, which is in ${state.source}: some of these may be imported already.`,
    fix: `Run \`${engine.command} state pull | tfcustoms generate --state -\`.`,
  };
  const skipped = maybeTaken.map(({ address }) => ({
    rule: "core/target-unknown-expansion",
    message: `${address} got no import, since a block whose for_each is unknown may name it.`,
    fix: "Pass the variables that the block needs.",
    address,
  }));
  return [...(state.status === "unseen" ? [unseen] : []), ...skipped];
}

/** The old side lets go of what is imported now, and of what the new state holds already. */
function handOver(
  world: World,
  { candidates, old, lacking }: Selection,
  imports: readonly Candidate[],
  { shell = "bash" }: GenerateOptions,
) {
  const isHeld = ({ address, old: object }: Candidate): boolean => {
    const id = world.state().get(address)?.attributes.id;
    return id !== undefined && id === object?.attributes.id;
  };
  const moved = new Set([...imports, ...candidates.filter(isHeld)].map((each) => each.old));
  return {
    ...oldSide(old, moved, world.inputs.engine, shell),
    staying: candidates.filter((each) => !hasTarget(world, each)).map((each) => each.old?.text ?? each.address),
    lacking: lacking.filter((each) => taken(world, each) === "no").map(({ address }) => address),
  };
}

/** Writes the imports, checks them, and leaves out those that would not go through. */
export function generate(world: World, graph: Graph, options: GenerateOptions): Generated {
  const { shell = "bash", fromState } = options;
  const kind = options.commands || !graph.engine.has("importBlocks") ? "commands" : "blocks";
  const selection = select(world, graph, options);
  const candidates = groupBy(selection.candidates, (each) => (hasTarget(world, each) ? taken(world, each) : undefined));
  const expressed = express(
    new Lookups(world, graph),
    candidates.get("no") ?? [],
    kind === "blocks" && fromState === undefined,
  );
  const verified = verify(world.inputs, expressed.writable);
  const script = kind === "blocks" ? asBlocks(verified.sound) : asCommands(world, graph, verified.sound, shell);

  const leftOut = [...expressed.leftOut, ...verified.leftOut, ...script.leftOut];
  const old = fromState === undefined ? undefined : handOver(world, selection, script.imports, options);
  // Objects without a place, beside places without an object, point to a missing mapping.
  const isUnmapped = old !== undefined && old.staying.length > 0 && old.lacking.length > 0;
  return compact({
    complete: leftOut.length === 0 && selection.isWhole && !candidates.has("maybe") && !isUnmapped,
    kind,
    text: script.text,
    imports: script.imports.map(({ address, id }) => ({ address, id: valueOf(id) ?? null })),
    leftOut,
    queries: queriesFor(graph, expressed.asked, shell),
    findings: verified.findings,
    unchecked: [...selection.unchecked, ...doubts(graph, candidates.get("maybe")), ...script.unchecked],
    oldSide: old,
    basis: [basisOf(world)],
  });
}
