import { groupBy } from "../source/group-by.js";

/** One block depends on another. */
export interface Edge {
  readonly from: string;
  readonly to: string;
}

/** The nodes in the order in which a depth-first walk finishes them, each with the node that its walk began at. */
function walk(starts: Iterable<string>, edges: readonly Edge[]): Map<string, string> {
  const outgoing = groupBy(edges, ({ from }) => from);
  const seen = new Set<string>();
  const finished = new Map<string, string>();
  for (const start of starts) {
    if (seen.has(start)) continue;
    seen.add(start);
    const stack = [{ node: start, next: 0 }];
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      const to = outgoing.get(top.node)?.[top.next++]?.to;
      if (to === undefined) {
        finished.set(top.node, start);
        stack.pop();
      } else if (!seen.has(to)) {
        seen.add(to);
        stack.push({ node: to, next: 0 });
      }
    }
  }
  return finished;
}

/** Those of the wanted edges that can be added to the fixed ones without closing a cycle, in linear time. */
export function withoutCycles<T extends Edge>(fixed: readonly Edge[], wanted: readonly T[]): T[] {
  const all = [...fixed, ...wanted];
  const order = [
    ...walk(
      all.map(({ from }) => from),
      all,
    ).keys(),
  ];
  const finishedAt = new Map(order.map((node, index) => [node, index]));
  // Kosaraju's algorithm: a walk against the edges, in the reverse of that order, stays within one cycle.
  const cycleOf = walk(
    order.reverse(),
    all.map(({ from, to }) => ({ from: to, to: from })),
  );
  const isInCycle = ({ from, to }: Edge): boolean => cycleOf.get(from) === cycleOf.get(to);
  // A fixed edge cannot give way, so its cycle gains no edge at all.
  const closed = new Set(fixed.filter(isInCycle).map(({ from }) => cycleOf.get(from)));
  const goesForward = ({ from, to }: Edge): boolean => (finishedAt.get(from) ?? 0) > (finishedAt.get(to) ?? 0);
  return wanted.filter((edge) => !isInCycle(edge) || (!closed.has(cycleOf.get(edge.from)) && goesForward(edge)));
}
