import { quoteCommand, type Shell } from "../address/shell.js";
import { buildId } from "../id/build-id.js";
import { assignedAttributes } from "../id/imported-attributes.js";
import { known, valueOf, type Fact } from "../model/fact.js";
import type { Graph } from "../model/graph.js";
import type { Resource } from "../model/resource.js";
import { compact } from "../report/report.js";
import { listed } from "../source/wording.js";

/** A question for the cloud, whose answer goes under this address in the file of `--ids`. */
export interface Query {
  readonly address: string;
  /** Null where the pack has none, or where it needs the answers listed in `after`. */
  readonly command: string | null;
  readonly after?: readonly string[];
  /** Where there is neither a command nor an answer to wait for: what is missing, if that can be told. */
  readonly because?: string;
}

/** The cloud-assigned attributes that a fact is waiting for. */
const holesOf = (fact: Fact): { address: string; attribute: string }[] =>
  (fact.kind === "unknown" ? (fact.pieces ?? []) : []).flatMap((piece) =>
    typeof piece !== "string" && "address" in piece ? piece : [],
  );

/** The instances that have those attributes. */
export const ownersOf = (fact: Fact): string[] => holesOf(fact).map(({ address }) => address);

/** Whether the ID of an instance tells one of its attributes. That of a managed identity does not tell its principal. */
function answerTells(owner: Resource | undefined, attribute: string): boolean {
  const declaration = owner?.declaration;
  if (!owner || !declaration?.id) return false;
  if (assignedAttributes(declaration).some(([assigned]) => assigned === attribute)) return true;
  if (!declaration.imported) return false;
  // An ID that is known already has told all that it can, but an object may have a second one, which is its `id`.
  return attribute === "id" || buildId(declaration.id, owner).kind !== "known";
}

/** Whether the answer about an instance would give all that a fact wants of it. */
export const canBeAnswered = (fact: Fact, graph: Graph, owner: string): boolean =>
  holesOf(fact).every(({ address, attribute }) => address !== owner || answerTells(graph.resource(owner), attribute));

/** The words of the pack's query about a resource. */
export const queryWords = (resource: Resource, graph: Graph): Fact[] | undefined =>
  resource.declaration
    ?.query?.(resource.planned, graph)
    ?.map((word) => (typeof word === "string" ? known(word) : word));

/** What keeps a resource from having a command: a value that its query needs, or attributes of others that its ID does. */
function whatIsMissing(resource: Resource, words: readonly Fact[] = []): string | undefined {
  const grammar = resource.declaration?.id;
  const holes = grammar ? holesOf(buildId(grammar, resource)) : [];
  if (holes.length > 0 && holes.every(({ address }) => address !== resource.address)) {
    const attributes = new Set(holes.map(({ address, attribute }) => `${address}.${attribute}`));
    return `its ID lacks only ${listed([...attributes])}`;
  }
  const lacking = words.find((word) => word.kind === "unknown");
  return lacking && `its query cannot be written, since ${lacking.because}`;
}

/** The queries about some instances, and about those whose answers these need in turn. */
export function queriesFor(graph: Graph, addresses: Iterable<string>, shell: Shell): Query[] {
  const asked = new Set(addresses);
  const queries: Query[] = [];
  for (const address of asked) {
    const resource = graph.resource(address);
    // No cloud knows an object that lives only in state.
    if (!resource || resource.declaration?.logical) continue;
    const words = queryWords(resource, graph);
    const canRun = words?.every((word) => ownersOf(word).every((owner) => canBeAnswered(word, graph, owner)));
    const owners = words && canRun ? words.flatMap(ownersOf) : [];
    const after = [...new Set(owners)].filter((owner) => owner !== address);
    for (const owner of after) asked.add(owner);
    const texts = words?.map(valueOf);
    const command = texts?.every((text) => text !== undefined) ? quoteCommand(texts, shell) : undefined;
    if (command !== undefined) queries.push({ address, command });
    else if (after.length > 0) queries.push({ address, command: null, after });
    else queries.push(compact({ address, command: null, because: whatIsMissing(resource, words) }));
  }
  return queries;
}
