import { unknown, type Fact, type Subject } from "@tfcustoms/core";
import { nonEmpty, rewrite } from "@tfcustoms/core/kit";

/** The value of a key in a resource ID. Keys are compared in any case, as Azure does. */
function valueAfter(id: string, key: string): string | undefined {
  const segments = id.replace(/^\//, "").split("/");
  const isKey = (segment: string, at: number): boolean => at % 2 === 0 && segment.toLowerCase() === key.toLowerCase();
  // Service Bus has subscriptions of its own further down, which a template spells with a capital.
  const at = key === "subscriptions" ? segments.findIndex(isKey) : segments.findLastIndex(isKey);
  return at < 0 ? undefined : segments[at + 1];
}

/** The segment after a key in the ID that an argument holds. The rest of that ID need not be known. */
export function segmentAfter(subject: Subject, argument: string, key: string): Fact {
  const id = nonEmpty(subject.get(argument));
  const segment = rewrite(id, (text) => valueAfter(text, key));
  if (segment.kind !== "absent" || id.kind === "absent") return segment;
  return id.kind === "unknown" ? { ...id, pieces: undefined } : unknown(`the ID in ${argument} has no ${key}`);
}
