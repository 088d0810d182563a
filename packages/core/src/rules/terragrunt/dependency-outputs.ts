import { defineRule } from "../../pack/rule.js";
import { says } from "../says.js";
import { faultsOf } from "./faults.js";

/** A dependency has no outputs, and the command may not use its mocks. */
export const dependencyOutputs = defineRule({
  name: "dependency-outputs",
  severity: "error",
  summary: "A dependency has no outputs, and no mocks for this command",
  why: "Terragrunt reads the outputs of every dependency first. Mocks are mostly allowed for plan and not for import, so a plan works where the import stops.",
  fix: "Apply the dependency first. Allowing mocks for import would import with made-up values.",
  links: ["https://github.com/gruntwork-io/terragrunt/issues/914"],
  graph: (graph) => faultsOf(graph, "dependency"),
  logs: [
    says(/but detected no outputs/, "A dependency has no outputs yet, and this command may not use its mocks."),
    says(
      /There is no variable named "dependency"/,
      "Terragrunt could not read the outputs of a dependency, or a local uses one.",
    ),
  ],
  inRuns: { stopsCommand: "with-any-address" },
});
