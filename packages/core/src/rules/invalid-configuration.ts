import { modulesOf } from "../config/module-tree.js";
import type { Module } from "../config/module.js";
import type { Graph } from "../model/graph.js";
import { defineRule, type Problem } from "../pack/rule.js";
import { formProblems } from "./invalid-configuration/block-form.js";
import {
  callProblems,
  overrideProblems,
  removalProblems,
  variableProblems,
} from "./invalid-configuration/declarations.js";
import { dependencyProblems, resourceProblems } from "./invalid-configuration/meta-arguments.js";
import { settingsProblems } from "./invalid-configuration/settings.js";

function* moduleProblems(module: Module, { engine }: Graph, isWhole: boolean): Generator<Problem> {
  for (const file of module.parsedFiles) yield* formProblems(file);
  yield* settingsProblems(module, engine);
  for (const [name, block] of module.variables) yield* variableProblems(name, block);
  for (const resource of module.resources.values()) yield* resourceProblems(resource, engine);
  if (!isWhole) return;
  yield* overrideProblems(module);
  for (const { block } of [...module.resources.values(), ...module.calls.values()])
    yield* dependencyProblems(block, module);
  for (const block of module.outputs.values()) yield* dependencyProblems(block, module);
}

function findInvalid(graph: Graph): Problem[] {
  if (!graph.engine.has("modernSyntax")) return [];
  const nodes = graph.moduleTree();
  // After a syntax error, what is left of a block proves nothing.
  const parsed = modulesOf(nodes).filter(({ diagnostics }) => diagnostics.length === 0);
  const isWhole = (module: Module): boolean => module !== nodes[0].module || !graph.unseenFiles;
  const problems = [
    ...parsed.flatMap((module) => [...moduleProblems(module, graph, isWhole(module))]),
    ...nodes.flatMap((node) => [...callProblems(node), ...removalProblems(node)]),
  ];
  // A module that is called twice has each fault once.
  return [...new Map(problems.map((problem) => [problem.at, problem])).values()];
}

/** The configuration parses, and the engine still refuses to load it. */
export const invalidConfiguration = defineRule({
  name: "invalid-configuration",
  severity: "error",
  summary: "The configuration parses, and the engine refuses to load it",
  why: "The engine checks every block of every module before it imports anything, so a fault anywhere stops the import.",
  fix: "Correct the block.",
  example: `resource "terraform_data" "app" {
  depends_on = [terraform_data.gone]
}

import {
  to = terraform_data.app
  id = "app"
}`,
  graph: findInvalid,
  behind: ["core/syntax", "core/expression"],
  inRuns: { stopsCommand: "with-any-address" },
});
