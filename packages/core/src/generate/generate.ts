import { basisOf } from "../report/basis.js";
import type { Analysis } from "../analysis/analysis.js";
import { valueOf } from "../model/fact.js";
import type { Graph } from "../model/graph.js";
import { compact, type Unchecked } from "../report/report.js";
import { groupBy } from "../source/group-by.js";
import { once } from "../source/once.js";
import { hasTarget, type Candidate, type OldState } from "./candidates.js";
import type { Generated, GenerateOptions } from "./generated.js";
import { idEntry, obstacle, type IdEntry } from "./id-entry.js";
import { Lookups } from "./lookups.js";
import { findMoves, isTaken, possibleMoves } from "./moves.js";
import { handOver } from "./old-side/hand-over.js";
import { obstacleToHandover, uncheckedPlaces, withOldValues } from "./old-side/old-object.js";
import type { OldSide } from "./old-side/old-side.js";
import { proposeMap } from "./propose-map.js";
import { canBeAnswered, ownersOf, queriesFor } from "./queries.js";
import { writeQueryScript } from "./query-script.js";
import { unusedAnswers } from "./unused-answers.js";
import { verdictOfWritten, verify } from "./verify.js";
import { generateWithoutResources, lacksResources } from "./without-resources.js";
import { asCommands } from "./write-commands.js";
import { asBlocks, leaveOut, type Writable } from "./write-imports.js";

/** Gives each candidate an expression for its ID. `asked` holds the instances whose answers would bring in the rest. */
function express(analysis: Analysis, candidates: readonly Candidate[], mayLookUp: boolean) {
  const lookups = new Lookups(analysis);
  const movesFor = once(() => possibleMoves(analysis));
  const writable: Writable[] = [];
  const leftOut: IdEntry[] = [];
  const asked = new Set<string>();
  for (const each of candidates) {
    const { id, subject, address } = each;
    const isUsable = obstacle(subject)?.who !== "nobody" && (id.kind === "known" || mayLookUp);
    const written = isUsable ? lookups.write(id) : undefined;
    if (written) {
      writable.push({ written, ...each });
      continue;
    }
    const entry = idEntry(address, subject, id);
    leftOut.push({ ...entry, needs: [...entry.needs, ...movesFor()(each)] });
    if (!entry.needs.some(({ who }) => who === "cloud" || who === "parent")) continue;
    const owners = ownersOf(id).filter((owner) => owner === address || !mayLookUp || !lookups.finds(owner));
    // Where no answer about a parent would settle the ID, only the ID itself can.
    const helps = (owner: string): boolean =>
      canBeAnswered(id, analysis.graph, owner) && !analysis.job.answers?.has(owner);
    for (const owner of owners.length > 0 && owners.every(helps) ? owners : [address]) asked.add(owner);
  }
  return { writable, leftOut, asked };
}

/** What may make the written imports too many, or too few. */
function doubts({ state, engine }: Graph, maybeTaken: readonly Candidate[] = []): Unchecked[] {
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

/** Sets apart the objects of an old state that must not be handed over as they are. */
function screen(candidates: readonly Candidate[], old: OldState | undefined, graph: Graph) {
  if (!old) return { fit: candidates, leftOut: [] };
  const fit: Candidate[] = [];
  const leftOut: IdEntry[] = [];
  for (const each of candidates) {
    const need = obstacleToHandover(each, old.deposed.has(each.old?.text ?? ""), graph);
    if (need) leftOut.push(leaveOut(each, need));
    else fit.push(each);
  }
  return { fit, leftOut };
}

function isSettled({ staying, lacking, warnings, unquotable }: OldSide): boolean {
  // Objects without a place, beside places without an object, point to a missing mapping.
  const isUnmapped = staying.length > 0 && lacking.length > 0;
  return !isUnmapped && warnings.length === 0 && unquotable.length === 0;
}

/** Writes the imports, checks them, and leaves out those that would not go through. */
export function generate(given: Analysis, options: GenerateOptions): Generated {
  if (options.fromState === undefined && given.job.answers?.size && lacksResources(given.inputs))
    return generateWithoutResources(given, options);
  const { analysis, graph, selection, moves } = findMoves(given, options);
  const { old } = selection;
  const kind = options.commands || !graph.engine.has("importBlocks") ? "commands" : "blocks";
  const candidates = groupBy(selection.candidates, (each) =>
    hasTarget(analysis, each) ? isTaken(analysis, each) : undefined,
  );
  const screened = screen(candidates.get("no") ?? [], old, graph);
  const expressed = express(analysis, screened.fit, kind === "blocks" && !old);
  const verified = verify(analysis.inputs, expressed.writable);
  const script =
    kind === "blocks" ? asBlocks(verified.sound, moves) : asCommands(analysis, verified.sound, moves, options);

  const leftOut = [...screened.leftOut, ...expressed.leftOut, ...verified.leftOut, ...script.leftOut];
  const findings = old ? withOldValues(verified.findings, script.imports) : verified.findings;
  const oldSide = old && handOver(analysis, selection, old, script.imports, options);
  const unused = unusedAnswers(analysis);
  const isWhole = leftOut.length === 0 && selection.isWhole && !candidates.has("maybe");
  const queries = queriesFor(graph, expressed.asked, options.shell ?? "bash");
  const answersFile = queries.length > 0 ? options.scriptAnswers : undefined;
  const proposedMap = proposeMap(analysis, selection);
  return compact<Generated>({
    complete: isWhole && unused.length === 0 && (!oldSide || isSettled(oldSide)),
    verdict: verdictOfWritten(findings),
    kind,
    text: script.text,
    imports: script.imports.map(({ address, id }) => ({ address, id: valueOf(id) ?? null })),
    moves: script.moves,
    notes: script.notes,
    unusedAnswers: unused,
    leftOut,
    queries,
    script: answersFile === undefined ? undefined : writeQueryScript(queries, graph, answersFile),
    proposedMap: Object.keys(proposedMap).length > 0 ? proposedMap : undefined,
    findings,
    unchecked: [
      ...selection.unchecked,
      ...doubts(graph, candidates.get("maybe")),
      ...script.unchecked,
      ...(old ? uncheckedPlaces(script.imports, graph) : []),
    ],
    oldSide,
    basis: [basisOf(analysis)],
  });
}
