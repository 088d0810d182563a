import { quoteWord } from "../address/shell.js";
import { assignedAttributes } from "../id/imported-attributes.js";
import type { Fact } from "../model/fact.js";
import type { Graph } from "../model/graph.js";
import { groupBy } from "../source/group-by.js";
import type { Hole, Pieces } from "../value/cause.js";
import { GENERATED_MARK } from "./generated-file.js";
import { queryWords, type Query } from "./queries.js";
import { SCRIPT_FUNCTIONS } from "./script-functions.js";

/** A query that the script can run, once it has the answers of its parents. */
interface Step {
  readonly address: string;
  readonly words: readonly Pieces[];
  readonly parents: readonly string[];
  /** It may print an object that is not the one, so a person must choose. */
  readonly listsCandidates: boolean;
}

const bash = (text: string): string => quoteWord(text, "bash") ?? "''";

/** An address as the file of answers spells it. */
const keyOf = (address: string): string => bash(JSON.stringify(address));

function piecesOf(word: Fact): Pieces | undefined {
  if (word.kind === "known") return [word.value];
  return word.kind === "unknown" ? word.pieces : undefined;
}

/** Whether a piece is text that bash can pass, or just what the query about another instance prints. */
function canFill(piece: string | Hole, graph: Graph): boolean {
  if (typeof piece === "string") return quoteWord(piece, "bash") !== undefined;
  if (!("address" in piece)) return false;
  const [only, another] = assignedAttributes(graph.resource(piece.address)?.declaration);
  return only?.[0] === piece.attribute && !another;
}

function stepFor(address: string, graph: Graph): Step | undefined {
  const resource = graph.resource(address);
  // The script prints its answers.
  if (!resource || resource.declaration?.id?.secret) return undefined;
  const words = queryWords(resource, graph)?.map(piecesOf);
  if (!words?.every((word) => word !== undefined)) return undefined;
  const pieces = words.flat();
  if (!pieces.every((piece) => canFill(piece, graph))) return undefined;
  const parents = pieces.flatMap((piece) => (typeof piece !== "string" && "address" in piece ? piece.address : []));
  const listsCandidates = resource.declaration?.queryListsCandidates?.(resource.planned) ?? false;
  return { address, words, parents: [...new Set(parents)], listsCandidates };
}

/** A query that two resources share would give one of them the other's object. */
function withSharedAsCandidates(steps: readonly Step[]): Step[] {
  const byCommand = groupBy(steps, ({ words }) => JSON.stringify(words));
  return [...byCommand.values()].flatMap((same) =>
    same.length > 1 ? same.map((step) => ({ ...step, listsCandidates: true })) : same,
  );
}

/** Parents before children, and what needs no person first. A step whose parent has no step is dropped. */
function inOrder(steps: readonly Step[]): Step[] {
  const edges = steps.flatMap((child) => child.parents.map((parent) => ({ parent, child })));
  const children = groupBy(edges, ({ parent }) => parent);
  const waiting = new Map(steps.map((step) => [step, step.parents.length]));
  const ready = { exact: [] as Step[], candidates: [] as Step[] };
  const makeReady = (step: Step) => ready[step.listsCandidates ? "candidates" : "exact"].push(step);
  const takeNext = () => ready.exact.pop() ?? ready.candidates.pop();
  for (const step of steps.toReversed()) if (step.parents.length === 0) makeReady(step);

  const ordered: Step[] = [];
  for (let step = takeNext(); step; step = takeNext()) {
    ordered.push(step);
    for (const { child } of (children.get(step.address) ?? []).toReversed()) {
      const remaining = (waiting.get(child) ?? 0) - 1;
      waiting.set(child, remaining);
      if (remaining === 0) makeReady(child);
    }
  }
  return ordered;
}

function writeStep({ address, words, parents, listsCandidates }: Step): string {
  // `canFill` has let through only text, and the answers of parents.
  const writePiece = (piece: string | Hole): string =>
    typeof piece !== "string" && "address" in piece
      ? `"$parent${parents.indexOf(piece.address) + 1}"`
      : bash(piece as string);
  return [
    ...parents.map((parent, index) => `parent${index + 1}=$(parent_id ${keyOf(parent)})`),
    `${listsCandidates ? "choose" : "ask"} ${keyOf(address)} ${words.map((word) => word.map(writePiece).join("")).join(" ")}`,
  ].join("\n");
}

/** The queries as one bash script, which adds their answers to a file. A relative path starts at the script's folder. */
export function writeQueryScript(queries: readonly Query[], graph: Graph, answersFile: string): string {
  const steps = inOrder(withSharedAsCandidates(queries.flatMap(({ address }) => stepFor(address, graph) ?? [])));
  const scripted = new Set(steps.map(({ address }) => address));
  const byHand = queries.filter(({ address }) => !scripted.has(address));
  const folder = /^(?:\/|[A-Za-z]:)/.test(answersFile) ? "" : '"$(dirname -- "$0")"/';
  return [
    "#!/usr/bin/env bash",
    `${GENERATED_MARK} It asks the cloud for IDs, and changes nothing there.`,
    "# Run it with the credentials that the engine uses. The next `generate --script` replaces it.",
    "set -euo pipefail",
    `file=${folder}${bash(answersFile)}`,
    SCRIPT_FUNCTIONS,
    ...steps.map(writeStep),
    ...byHand.map(({ address }) => `by_hand ${keyOf(address)}`),
    "finish\n",
  ].join("\n");
}
