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

function answerByHand(target: string | undefined): string {
  const answer = JSON.stringify({ [target ?? "ADDRESS"]: "ID" });
  return `Find the object's ID, and put ${answer} in a file. Delete the generated blocks, and run \`tfcustoms generate --ids FILE\`.`;
}

function explain({ address = "", text }: LogEvent, { graph }: LogContext): Problem | undefined {
  const target = graph?.memo(importsByLookup).get(address);
  if (target === undefined && !GENERATED_LOOKUP.test(address)) return undefined;
  return {
    message: `The lookup ${address}, which gives ${target ?? "an import"} its ID, ${outcomeIn(text)}.`,
    fix: GENERATED_LOOKUP.test(address) ? answerByHand(target) : undefined,
  };
}

/** The imports whose `id` takes the only item of a list that `generate` looks up. */
function importsOfOneItem(graph: Graph): Set<string> {
  const takesOne = /\bone\((?:\[for item in )?data\.[\w-]+\.import_/;
  const requests = graph
    .requests()
    .filter(({ idAt }) => idAt && takesOne.test(idAt.file.text.slice(idAt.start, idAt.end)));
  return new Set(requests.map(({ address }) => address));
}

/** A data source that lists objects does not fail by itself. The `id` does, unless exactly one of them fits. */
function explainList({ address = "", block, text }: LogEvent, { graph }: LogContext): Problem | undefined {
  if (block !== "import" || !graph?.memo(importsOfOneItem).has(address)) return undefined;
  const outcome = text.includes("zero or one elements") ? "found several objects" : "found nothing";
  return { message: `The lookup that gives ${address} its ID ${outcome}.`, fix: answerByHand(address) };
}

/** A data source that an import's ID reads has failed. Only a log shows it. */
export const lookupFailed = defineRule({
  name: "lookup-failed",
  severity: "error",
  summary: "A data source that gives an ID found no object, or several",
  why: "A lookup searches by what the configuration says, such as a Name tag. It fails the plan where the live object differs, or where several fit.",
  fix: "Write the ID in the import block, and delete the data source.",
  supersedes: ["core/expression"],
  logs: [
    { kinds: ["error"], fallback: true, explain },
    { kinds: ["error"], text: /zero or one elements|null value|cannot be null/, explain: explainList },
  ],
});
