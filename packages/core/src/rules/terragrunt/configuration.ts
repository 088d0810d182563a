import { defineRule, type LogSignature, type Problem } from "../../pack/rule.js";
import { says } from "../says.js";
import { faultsOf } from "./faults.js";
import type { Graph } from "../../model/graph.js";
import { listed } from "../../source/wording.js";

function unsetEnv({ unit, hasImports }: Graph): Problem | undefined {
  if (!unit?.unsetEnv.length || !hasImports) return undefined;
  return {
    severity: "unchecked",
    message: `Whether the real run sets ${listed(unit.unsetEnv)}. Terragrunt stops where get_env needs a variable that is not set.`,
    fix: "Set the same environment for the check.",
  };
}

const logs: readonly LogSignature[] = [
  {
    text: /Blocks of type "import" are not expected here/,
    behind: ["core/unsupported-feature"],
    explain: (_event, { mentions }) =>
      mentions(".hcl line ") && {
        message: "An import block stands in one of Terragrunt's own files.",
        fix: "Move it to an imports.tf beside terragrunt.hcl.",
      },
  },
  says(
    /There is no variable named "var"/,
    "Terragrunt evaluates a reference to var itself, and has no such name.",
    "In a generate block, write $${var.NAME} to leave it for the engine.",
  ),
  {
    ...says(
      /EnvVarNotFoundError|Required environment variable \w{1,200} - not found/,
      "get_env() names a variable that is not set, and has no default.",
      "Set the variable.",
    ),
    behind: ["core/expression"],
  },
  {
    ...says(
      /ParentFileNotFoundError/,
      "find_in_parent_folders() finds no such file above the unit.",
      "Correct the file's name.",
    ),
    behind: ["core/expression"],
  },
  says(
    /Found remote_state settings in \S{1,999} but no backend block/,
    "remote_state has no generate, and the module has no backend block.",
  ),
];

/** Terragrunt cannot read the unit. */
export const configuration = defineRule({
  name: "configuration",
  severity: "error",
  summary: "Terragrunt cannot read the unit",
  why: "Terragrunt evaluates a unit and all that it includes before it starts the engine, used or not.",
  fix: "Mend the file. `terragrunt render` shows what it gives.",
  graph: (graph) => [...faultsOf(graph, "configuration"), unsetEnv(graph)],
  logs,
  inRuns: { stopsCommand: "with-any-address" },
});
