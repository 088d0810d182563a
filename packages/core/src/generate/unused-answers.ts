import { parseAddress } from "../address/parse-address.js";
import { analyse } from "../analysis/analyse.js";
import type { Analysis } from "../analysis/analysis.js";
import { holds, valueOf } from "../model/fact.js";
import { once } from "../source/once.js";
import { formatPlace } from "../source/span.js";
import { idOfObject, idOfResource } from "./id-entry.js";
import { queriesFor } from "./queries.js";

/** An answer that led to no import, since its address has another object or import already. */
export interface UnusedAnswer {
  readonly address: string;
  /** Why, and what to do, in whole sentences. */
  readonly message: string;
}

/** The instances whose answers the queries about other answered instances needed. */
function parentsOfAnswers({ inputs, job }: Analysis): Set<string> {
  const { graph } = analyse(inputs, { answers: new Map() });
  return new Set(queriesFor(graph, job.answers?.keys() ?? [], "bash").flatMap(({ after = [] }) => after));
}

function whyUnused(analysis: Analysis, address: string, parents: () => ReadonlySet<string>): string | undefined {
  const path = parseAddress(address);
  const instance = path && analysis.runs.intent.instance(path);
  if (!instance) return undefined;
  const resource = analysis.views.resource(instance);
  const answer = idOfResource(analysis, resource);
  const isAnswer = (id: string | undefined): boolean => holds(answer, (text) => text === id);

  const stored = analysis.state.current().get(address);
  if (stored) {
    const held = valueOf(idOfObject(analysis.views.object(stored, resource.provider)));
    if (held === undefined || isAnswer(held)) return undefined;
    return "State holds another object at this address. Drop the answer, or run `state rm` on the address if the answer is right.";
  }
  const block = analysis.blocks.into(instance);
  if (typeof block === "string" || isAnswer(valueOf(block.knownId()))) return undefined;
  // A lookup finds the parent for the engine, and the query about its child still needed the answer.
  if (block.knownId().kind === "unknown" && parents().has(address)) return undefined;
  const place = formatPlace(block.placed.block);
  return `The import block at ${place} names this address already. To use the answer, delete that block and run again.`;
}

/** The answers that would otherwise be dropped in silence. One that says the same as state or a block is none. */
export function unusedAnswers(analysis: Analysis): UnusedAnswer[] {
  const parents = once(() => parentsOfAnswers(analysis));
  return [...(analysis.job.answers?.keys() ?? [])].flatMap((address) => {
    const message = whyUnused(analysis, address, parents);
    return message === undefined ? [] : { address, message };
  });
}
