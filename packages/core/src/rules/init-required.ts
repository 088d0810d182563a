import { defineRule, type LogSignature } from "../pack/rule.js";
import { says } from "./says.js";

/** What the engine says of a folder that is not initialised. */
const logs: readonly LogSignature[] = [
  {
    text: /^(?:Inconsistent dependency lock file|Required plugins are not installed|Could not (?:load plugin|satisfy plugin requirements)|Plugin reinitialization required|Missing required provider (?!configuration))|no suitable version installed/,
    explain: ({ text }) =>
      !text.includes("Invalid import") && { message: "A provider that the configuration needs is not installed." },
  },
  says(
    /^Module (?:not installed|source has changed|version requirements have changed)/,
    "A module that the configuration calls is not installed.",
  ),
  says(
    /^(?:Backend|HCP Terraform|Terraform Cloud|Cloud backend) (?:re)?initialization required|^Backend configuration (?:block has )?changed|^Initialization required/,
    "The backend is not initialised.",
  ),
];

/** The folder is not initialised for this configuration. */
export const initRequired = defineRule({
  name: "init-required",
  severity: "error",
  summary: "The backend, a module or a provider is not installed",
  why: "An import needs the backend, every module and every provider to be installed, as a plan does.",
  fix: "Run `terraform init` or `tofu init`, then import again.",
  graph: (graph) =>
    graph.hasImports &&
    graph.staleLocks().map(({ source, locked, constraint, at }) => ({
      message: `The lock file has ${source} ${locked}, and the configuration asks for ${constraint}, so the engine stops.`,
      fix: `Run \`${graph.engine.command} init -upgrade\`, and commit the lock file.`,
      at,
    })),
  logs,
});
