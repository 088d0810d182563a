import { defineRule } from "../../pack/rule.js";
import { says } from "../says.js";
import { faultsOf } from "./faults.js";

/** A `generate` block meets a file or another block. */
export const generateConflict = defineRule({
  name: "generate-conflict",
  severity: "error",
  summary: "A generate block meets a file or another block of its name",
  why: "Terragrunt refuses to replace a file that if_exists protects, and to merge two generate blocks of one label.",
  fix: "Give the generated file another path or label, or delete what is in its way.",
  graph: (graph) => faultsOf(graph, "generate"),
  logs: [
    says(/Can not generate terraform file: /, "A generate block would replace a file that its if_exists protects."),
    says(
      /Detected generate blocks with the same name/,
      "A unit and a file that it includes have a generate block of one label.",
    ),
  ],
  inRuns: { stopsCommand: "with-any-address" },
});
