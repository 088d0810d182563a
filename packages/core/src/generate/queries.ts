import { quoteCommand, type Shell } from "../address/shell.js";
import { known, valueOf, type Fact } from "../model/fact.js";
import type { Graph } from "../model/graph.js";
import type { Resource } from "../model/resource.js";
import { compact } from "../report/report.js";

/** A question for the cloud, whose answer goes under this address in the file of `--ids`. */
export interface Query {
  readonly address: string;
  /** Null where the pack has none, or where it needs the answers listed in `after`. */
  readonly command: string | null;
  readonly after?: readonly string[];
}

/** The managed instances whose cloud-assigned attributes a fact is waiting for. */
export const ownersOf = (fact: Fact): string[] =>
  (fact.kind === "unknown" ? (fact.pieces ?? []) : []).flatMap((piece) =>
    typeof piece !== "string" && "address" in piece ? piece.address : [],
  );

/** The words of the pack's query about a resource. */
export const queryWords = (resource: Resource, graph: Graph): Fact[] | undefined =>
  resource.declaration
    ?.query?.(resource.planned, graph)
    ?.map((word) => (typeof word === "string" ? known(word) : word));

/** The queries about some instances, and about those whose answers these need in turn. */
export function queriesFor(graph: Graph, addresses: Iterable<string>, shell: Shell): Query[] {
  const asked = new Set(addresses);
  const queries: Query[] = [];
  for (const address of asked) {
    const resource = graph.resource(address);
    // No cloud knows an object that lives only in state.
    if (!resource || resource.declaration?.logical) continue;
    const words = queryWords(resource, graph);
    const after = [...new Set(words?.flatMap(ownersOf))].filter((owner) => owner !== address);
    for (const owner of after) asked.add(owner);
    const texts = words?.map(valueOf);
    const command = texts?.every((text) => text !== undefined) ? quoteCommand(texts, shell) : undefined;
    queries.push(compact({ address, command: command ?? null, after: after.length > 0 ? after : undefined }));
  }
  return queries;
}
