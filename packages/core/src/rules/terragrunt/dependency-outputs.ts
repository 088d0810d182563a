import { defineRule } from "../../pack/rule.js";
import { says } from "../says.js";
import { faultsOf } from "./faults.js";

const NO_OUTPUTS = "A dependency has no outputs yet, and this command may not use its mocks.";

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
    says(/but detected no outputs/, NO_OUTPUTS),
    // Terragrunt goes on to evaluate the inputs without the dependency, and says this first.
    {
      text: /There is no variable named "dependency"/,
      explain: (_event, { mentions }) => mentions("but detected no outputs") && { message: NO_OUTPUTS },
    },
  ],
  inRuns: { stopsCommand: "with-any-address" },
});
