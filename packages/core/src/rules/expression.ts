import { defineRule, type Problem, type LogSignature } from "../pack/rule.js";
import { says } from "./says.js";
import type { Graph } from "../model/graph.js";
import { unlessInDoubt } from "./in-doubt.js";
import type { PlacedModuleCall } from "../model/declarations.js";
import type { FailedExpression } from "../model/evaluation.js";
import { sentence } from "../source/sentence.js";
import { describeContradictedMove } from "./contradicted-move.js";

function failedExpression({ message, at, code, doubt }: FailedExpression, graph: Graph): Problem {
  if (graph.via !== "command" || code !== "missing-element") {
    // One name that is not declared fails wherever its module uses it.
    const cause = code === "undeclared" ? `${at.file.path.replace(/[^/]*$/, "")} ${message}` : undefined;
    return unlessInDoubt({ message: sentence(message), at, cause }, doubt, graph);
  }
  const problem = {
    message: `${sentence(message)} The import command evaluates this against state alone, though it is not the target.`,
    fix: "If it indexes a resource that is only partly in state, use import blocks, or wrap it in try() until all is imported.",
    at,
  };
  return unlessInDoubt(problem, doubt, graph);
}

function unavailableModule(call: PlacedModuleCall, graph: Graph): Problem | undefined {
  const { address, block, unavailable, source, caller } = call;
  if (!unavailable || (unavailable.isFault && !graph.hasImports)) return undefined;
  // That is a finding of terragrunt/module-not-copied.
  if (unavailable.reason === "not-copied") return undefined;
  if (unavailable.isFault) {
    return {
      message: `The folder that ${address} names as its source does not exist.`,
      why: "The engine loads every module before it imports anything.",
      fix: unavailable.settle,
      at: block,
      cause: `${caller.module.directory} ${source ?? ""}`,
    };
  }
  return {
    severity: "unchecked",
    message: `${address} ${unavailable.because}, so nothing in it was checked.`,
    fix: unavailable.settle,
    address: graph.via === "block" ? address : undefined,
    at: block,
  };
}

function findFailures(graph: Graph): (Problem | undefined)[] {
  const { failures, contradictedMoves } = graph.evaluation();
  return [
    ...graph.moduleCalls().map((call) => unavailableModule(call, graph)),
    ...contradictedMoves.filter(({ isImported }) => !isImported).map((move) => describeContradictedMove(move, graph)),
    ...failures.map((failure) => failedExpression(failure, graph)),
  ];
}

/** An expression that failed. The engine's details may hold values, and are not repeated. */
const logs: readonly LogSignature[] = [
  {
    text: /^Invalid index\b/,
    explain(_event, { via }) {
      const message = "An expression indexes a collection by a key that it lacks.";
      if (via === "block") return { message };
      return {
        message: `${message} To the import command, a resource has only the instances that are in state.`,
        fix: "Wrap the expression in try() for the import, or use import blocks, which see every instance.",
      };
    },
  },
  {
    text: /^(Error in function call|Invalid function argument|Call to unknown function|(?:Not enough|Too many) function arguments|Unsupported attribute|Attempt to (?:get attribute from|index) null value|Reference to undeclared (?:input variable|local value|resource|module)|Invalid (?:operand|reference|template interpolation value)|Inconsistent conditional result types|Iteration over (?:null|non-iterable) value|Duplicate object key|Operation failed|Cycle)\b/,
    explain({ text }, { via }, [, heading = ""]) {
      const cause = text.includes("no file exists") ? "it reads a file that does not exist" : heading.toLowerCase();
      const reach =
        via === "command" ? " The import command evaluates the whole configuration, however unrelated." : "";
      return { message: `An expression fails: ${cause}.${reach}` };
    },
  },
  says(
    /^Removed (?:resource|module) (?:block )?still exists/,
    "A removed block names something that the configuration still declares.",
    "Delete the resource or module block that it names. The removed block takes its place.",
  ),
  says(
    /^Invalid value for (?:input )?variable\b/,
    "A variable's value fails its type or its validation rule.",
    "Give the import the same -var and -var-file as a plan.",
  ),
  {
    text: /^Invalid (count|for_each) argument The given "\w+" argument value is (?:unsuitable|null)/,
    explain: ({ block }, _context, [, name = ""]) =>
      block !== "import" && { message: `A ${name} has a value of the wrong kind.` },
  },
];

/** An expression that the engine evaluates during the import fails. */
export const expression = defineRule({
  name: "expression",
  severity: "error",
  summary: "An expression fails, which stops every import",
  why: "An import evaluates the whole configuration, so an expression that fails anywhere stops it.",
  fix: "Mend the expression.",
  example: `resource "terraform_data" "app" {}

import {
  to = terraform_data.app
  id = local.ids["app"]
}`,
  graph: findFailures,
  logs,
  inRuns: { stopsCommand: "with-any-address" },
});
