import { holds, type Unknown } from "../model/fact.js";
import type { Graph } from "../model/graph.js";
import type { ImportRequest } from "../model/import-request.js";
import { defineRule, type LogSignature, type Problem } from "../pack/rule.js";

const unchecked = ({ because, settle }: Unknown): Problem => ({
  severity: "unchecked",
  leavesOpen: "id",
  message: `The id: ${because}.`,
  fix: settle,
});

function judge(request: ImportRequest, { engine }: Graph): Omit<Problem, "address" | "at"> | undefined {
  const { id, by, sensitive, existing, repetition, via } = request;
  if (by !== "id") return undefined;
  // The condition that may switch a block off is often the very test of whether its id has a value.
  if (repetition === "unknown" && id.kind !== "unknown") return undefined;
  if (repetition === "unknown" && id.kind === "unknown") return existing ? undefined : unchecked(id);
  const switchOff = "Give it a value, or switch the block off with for_each = CONDITION ? { on = true } : {}.";
  if (id.kind === "absent") return { message: "The id is null.", fix: switchOff };
  if (id.kind === "unknown" && id.to === "engine") {
    return { message: `The plan does not know the id: ${id.because}.`, fix: id.settle, chain: request.chain() };
  }
  if (sensitive && engine.has("refusesSensitiveImport")) {
    return { message: `The id is sensitive, which ${engine.name} refuses.`, fix: "Wrap it in nonsensitive()." };
  }
  if (id.kind === "unknown") return existing ? undefined : unchecked(id);
  if (!holds(id, (text) => text === "")) return undefined;
  if (via === "command")
    return { message: "The ID is empty.", fix: "If a shell variable holds it, check that it is set." };
  if (engine.has("refusesEmptyId")) return { message: "The id is empty.", fix: switchOff };
  return existing
    ? undefined
    : {
        message: `The id is empty. ${engine.name} ignores the block without a word, and plans to create the object.`,
        fix: switchOff,
      };
}

/** An import block's `id` that the engine lacks or refuses. */
const logs: readonly LogSignature[] = [
  {
    text: /^Invalid import id argument\b/,
    explain({ text }) {
      if (text.includes("sensitive"))
        return {
          message: "The import's `id` is sensitive, which this engine refuses.",
          fix: "Wrap it in nonsensitive().",
        };
      if (/null|empty/.test(text))
        return {
          message: `The import's \`id\` is ${text.includes("null") ? "null" : "empty"}.`,
          fix: "Give it a value, or switch the block off with an empty for_each.",
        };
      return {
        message: "The import's `id` depends on a value that is unknown until apply.",
        fix: "Build it from variables, locals or data sources, or write it out.",
      };
    },
  },
  {
    text: /^Unsuitable value type Unsuitable value: null value/,
    explain: ({ block }) => block === "import" && { message: "The import's `id` is null." },
  },
];

/** The id is unknown, null or empty. */
export const idUnknown = defineRule({
  name: "id-unknown",
  severity: "error",
  summary: "The ID is not known when the plan is made",
  why: "The id must be a string that is known when the plan is made, even for an address that is imported already.",
  fix: "Build it from variables, locals, data sources, or resources that are in state or imported.",
  example: `resource "terraform_data" "new" {}

resource "terraform_data" "app" {}

import {
  to = terraform_data.app
  id = terraform_data.new.id
}`,
  graph: (graph) =>
    graph.requests().map((request) => {
      const problem = judge(request, graph);
      return problem && { ...problem, address: request.address, at: request.idAt };
    }),
  logs,
  inRuns: { skipsSilently: (request) => request !== undefined && holds(request.id, (id) => id === "") },
});
