import { defineRule, type LogSignature, type Problem } from "../pack/rule.js";
import type { Graph } from "../model/graph.js";
import type { ImportRequest } from "../model/import-request.js";
import { describeUnknownExpansion } from "./unknown-expansion.js";

function judgeRequest({ target, address, toAt, unknownAddress }: ImportRequest): Problem | undefined {
  if (unknownAddress?.fact.to === "engine") {
    const { fact, at } = unknownAddress;
    const message = `The plan cannot tell what this block imports: ${fact.because}.`;
    return { message, fix: fact.settle, at, address, chain: unknownAddress.chain() };
  }
  if (target.kind !== "unknown") return undefined;
  const message = `Whether the target exists: ${target.fact.because}.`;
  return { severity: "unchecked", leavesOpen: "target", message, fix: target.fact.settle, address, at: toAt };
}

function findUnknownExpansions(graph: Graph): (Problem | undefined)[] {
  // A value that a remote workspace keeps to itself is a finding of core/remote-execution.
  const expansions = graph.evaluation().unknownExpansions.filter(({ remote, fact }) => !remote || fact.to === "us");
  return [...graph.requests().map(judgeRequest), ...expansions.map((each) => describeUnknownExpansion(each, graph))];
}

/** A count or for_each that the engine could not work out. */
const logs: readonly LogSignature[] = [
  {
    text: /^Invalid (count|for_each) argument\b.{0,400}?(?:cannot be determined|known only after apply|not known)|value of '(count)' cannot be computed/,
    explain({ block }, { via }, [, name = "count"]) {
      const message = `A ${name} depends on a value that is unknown until something else is applied.`;
      if (via !== "command" || block === "import")
        return { message, fix: "Key it on variables and locals, or first import or apply what it depends on." };
      return {
        message: `${message} The import command expands every resource, however unrelated, and knows only what is in state. Nothing was written.`,
        fix: "First import what it depends on, or use import blocks. The -target that the engine advises does not exist for this command.",
      };
    },
  },
];

/** A count or for_each that the import must evaluate is unknown. */
export const targetUnknownExpansion = defineRule({
  name: "target-unknown-expansion",
  severity: "error",
  summary: "A count or for_each is not known at import time",
  why:
    "The engine must know every count and for_each in the configuration before it imports. A plan lacks what is " +
    "computed for a new resource; the import command lacks everything about a resource that is not in state.",
  fix: "Import in the order of dependency, or key the instances on variables.",
  example: `resource "terraform_data" "first" {}

resource "terraform_data" "second" {
  for_each = toset([terraform_data.first.id])
}

resource "terraform_data" "app" {}

import {
  to = terraform_data.app
  id = "app"
}`,
  graph: findUnknownExpansions,
  logs,
  behind: ["core/engine-crash"],
  inRuns: { stopsCommand: "with-any-address" },
});
