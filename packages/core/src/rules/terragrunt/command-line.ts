import { defineRule } from "../../pack/rule.js";
import { says } from "../says.js";

/** Terragrunt does not pass the import command on as it is typed. */
export const commandLine = defineRule({
  name: "command-line",
  severity: "error",
  summary: "Terragrunt does not pass the import command on as typed",
  why: "From 1.0 Terragrunt moves every word that starts with a dash before the address, and it never imports in several units at once.",
  fix: "Use an import block, in an imports.tf beside terragrunt.hcl.",
  graph: ({ unit, command }) =>
    unit &&
    unit.isVersion1 !== false &&
    command?.id.startsWith("-") && {
      severity: unit.isVersion1 ? undefined : "warning",
      message: "The ID starts with a dash, so Terragrunt 1.0 and later take it for a flag, and the command fails.",
    },
  logs: [
    says(
      /import with run(?: --|-)all is disabled/,
      "Terragrunt refuses to run import in all units.",
      "Run `terragrunt import` in the one unit.",
    ),
  ],
});
