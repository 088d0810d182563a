import { holds } from "../model/fact.js";
import type { Graph } from "../model/graph.js";

/** An ID shorter than this also stands within ordinary words. */
const SHORT = 6;

const secretRequests = (graph: Graph): ReturnType<Graph["requests"]> =>
  graph.requests().filter(({ id }) => id.kind === "secret");

/** A text without one ID. */
export function withoutId(text: string, id: string): string {
  if (id.length >= SHORT) return text.replaceAll(id, "…").replaceAll(JSON.stringify(id).slice(1, -1), "…");
  return text.replace(/[^\s"'()[\],]+/g, (word) => (word === id ? "…" : word));
}

/** A text without the IDs that the configuration keeps secret. */
export function withoutSecretIds(text: string, graph: Graph | undefined): string {
  let masked = text;
  for (const { id } of graph?.memo(secretRequests) ?? []) {
    // A secret shows its value only to a test.
    holds(id, (value) => {
      masked = withoutId(masked, value);
      return true;
    });
  }
  return masked;
}
