import type { Fact } from "@tfcustoms/core";
import { rewrite } from "@tfcustoms/core/kit";

/** These may hold a whole resource name, so text that contains one cannot be cut at its slashes. */
const LONG_ATTRIBUTES = new Set(["id", "self_link"]);

/** Computes a text from a resource name, also where some of its segments are unknown. Absent if there is no result. */
export function rewriteName(name: Fact, compute: (text: string) => string | undefined): Fact {
  if (name.kind !== "unknown") return rewrite(name, compute);
  const hidesSlashes = name.pieces?.some(
    (piece) => typeof piece !== "string" && "attribute" in piece && LONG_ATTRIBUTES.has(piece.attribute),
  );
  return hidesSlashes ? { ...name, pieces: undefined } : rewrite(name, compute);
}
