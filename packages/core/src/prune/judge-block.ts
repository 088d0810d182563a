import type { Analysis } from "../analysis/analysis.js";
import type { Remark } from "../edit/rewrite.js";
import type { Graph } from "../model/graph.js";
import type { ImportRequest } from "../model/import-request.js";
import { progressOf, type Progress } from "../rules/leftover-import.js";
import { groupBy } from "../source/group-by.js";
import type { Span } from "../source/span.js";
import { listed } from "../source/wording.js";

/** Why something stays, and what would let it go. */
export type Reason = Pick<Remark, "message" | "fix">;

/** An environment whose state is at hand. */
export interface Judge {
  /** `the state`, or `the state of prod`. */
  readonly state: string;
  readonly analysis: Analysis;
}

/** Names a block or an argument across several readings of its file. */
export const placeKey = ({ file, start }: Span): string => `${start} ${file.path}`;

const requestsByBlock = (graph: Graph) =>
  new Map(graph.importBlocks().map((each) => [placeKey(each.block), each.requests()]));

const requestsOf = (block: Span, graph: Graph): readonly ImportRequest[] =>
  graph.memo(requestsByBlock).get(placeKey(block)) ?? [];

function reasonFor(progress: Exclude<Progress, "imported">, addresses: string, { state, analysis }: Judge): Reason {
  const { engine } = analysis.graph;
  switch (progress) {
    case "pending":
      return { message: `It has yet to import ${addresses} into ${state}.`, fix: "Apply, and run this again." };
    case "tainted":
      return {
        message: `In ${state}, the object at ${addresses} is tainted, and the next apply replaces it.`,
        fix: `To keep the object, run \`${engine.commandFor("untaint")}\` on the address. Then run this again.`,
      };
    case "other-object":
      return {
        message: `At ${addresses}, ${state} holds another object than the block names.`,
        fix: "If state has the right object, delete the block by hand. `tfcustoms check` shows both.",
      };
    case "unknown-address":
      return {
        message: `Its instances cannot be worked out, so ${state} may lack some.`,
        fix: "Pass the variables that it needs. If it needs a data source, delete it by hand once a plan imports nothing.",
      };
  }
}

function reasonIn(block: Span, judge: Judge): Reason | undefined {
  const { graph } = judge.analysis;
  const byProgress = groupBy(requestsOf(block, graph), (request) => progressOf(request, graph));
  for (const [progress, requests] of byProgress) {
    if (progress !== "imported") return reasonFor(progress, listed(requests.map(({ address }) => address)), judge);
  }
  // Something out of sight may override a default, and so give the block other instances.
  const doubting = judge.analysis.withoutDefaults()?.graph;
  const isInDoubt =
    doubting && requestsOf(block, doubting).some((each) => progressOf(each, doubting) === "unknown-address");
  return isInDoubt ? reasonFor("unknown-address", "", judge) : undefined;
}

/** Why an import block is still needed. Undefined where each environment holds all that it imports there. */
export function whyNeeded(block: Span, judges: readonly Judge[]): Reason | undefined {
  for (const judge of judges) {
    const reason = reasonIn(block, judge);
    if (reason) return reason;
  }
  if (judges.some(({ analysis }) => requestsOf(block, analysis.graph).length > 0)) return undefined;
  return {
    message: "It has no instances, so no state shows that it has done its work.",
    fix: "Pass the variables that switch it on, or delete it by hand.",
  };
}
