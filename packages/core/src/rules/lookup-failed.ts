import type { Graph } from "../model/graph.js";
import type { LogContext, LogEvent } from "../model/log-event.js";
import { defineRule, type Problem } from "../pack/rule.js";

const DATA_SOURCE = /\bdata\.[\w-]+\.[\w-]+/g;
/** `generate` names its lookups so. */
const GENERATED_LOOKUP = /^data\.[\w-]+\.import_/;

/** By data source, the first import whose `id` reads it. */
function importsByLookup(graph: Graph): Map<string, string> {
  const readers = new Map<string, string>();
  for (const { address, idAt } of graph.requests().toReversed()) {
    const source = idAt?.file.text.slice(idAt.start, idAt.end) ?? "";
    for (const lookup of source.match(DATA_SOURCE) ?? []) readers.set(lookup, address);
  }
  return readers;
}

function outcomeIn(text: string): string {
  if (/multiple|more than one|too many results/i.test(text)) return "found several objects";
  return /no (?:results|matching)|not found|empty result|couldn't find/i.test(text) ? "found nothing" : "failed";
}

function explain({ address = "", text }: LogEvent, { graph }: LogContext): Problem | undefined {
  const target = graph?.memo(importsByLookup).get(address);
  if (target === undefined && !GENERATED_LOOKUP.test(address)) return undefined;
  const answer = JSON.stringify({ [target ?? "ADDRESS"]: "ID" });
  return {
    message: `The lookup ${address}, which gives ${target ?? "an import"} its ID, ${outcomeIn(text)}.`,
    fix: GENERATED_LOOKUP.test(address)
      ? `Find the object's ID, and put ${answer} in a file. Delete the generated blocks, and run \`tfcustoms generate --ids FILE\`.`
      : undefined,
  };
}

/** A data source that an import's ID reads has failed. Only a log shows it. */
export const lookupFailed = defineRule({
  name: "lookup-failed",
  severity: "error",
  summary: "A data source that gives an ID found no object, or several",
  why: "A lookup searches by what the configuration says, such as a Name tag. It fails the plan where the live object differs, or where several fit.",
  fix: "Write the ID in the import block, and delete the data source.",
  logs: [{ kinds: ["error"], fallback: true, explain }],
});
