import { defineRule, type Problem, type LogSignature } from "../pack/rule.js";
import type { Graph } from "../model/graph.js";
import { listed } from "../source/wording.js";

const countAsArguments = (flags: readonly string[]): string =>
  `${listed(flags)} after the address ${flags.length === 1 ? "counts as a further argument" : "count as further arguments"}`;

function misplacedFlags({ command, unit }: Graph): Problem | undefined {
  if (!command?.misplacedFlags?.length) return undefined;
  // From 1.0 Terragrunt moves them before the address.
  if (unit && unit.isVersion1 !== false) return undefined;
  return {
    message: `${countAsArguments(command.misplacedFlags)}, and the command takes exactly two.`,
    fix: "Put every flag before ADDRESS ID. Where a wrapper appends them, set TF_CLI_ARGS_import instead.",
  };
}

function existingOutputFile(graph: Graph): Problem | undefined {
  const file = graph.planFlags.generateConfigOut;
  if (file === undefined || !graph.hasImports || !graph.hasFile(file)) return undefined;
  return { message: `${file} exists, and -generate-config-out writes only a new file.`, fix: "Name another file." };
}

function variablesForRemoteRun({ remote, via, hasImports }: Graph): Problem | undefined {
  if (via !== "block" || !hasImports || !remote?.refusesVariableFlags) return undefined;
  // A workspace whose plans run locally has no variables to list, and takes the flags.
  const runsRemotely = remote.env !== undefined;
  return {
    severity: runsRemotely ? undefined : "info",
    message: `backend "remote" refuses -var and -var-file${runsRemotely ? "" : " where the workspace runs its plans remotely"}.`,
    fix: "Set the variables in the workspace or in a *.auto.tfvars file, or use a cloud block, which sends them along.",
    at: remote.at,
  };
}

const undeclaredVariables = (graph: Graph): Problem[] =>
  graph.evaluation().undeclaredVariables.map((name) => ({
    message: `-var sets ${name}, which the root module does not declare.`,
    fix: "Correct its name, or drop it.",
  }));

/** The engine's refusals of the import command's words. */
const logs: readonly LogSignature[] = [
  {
    text: /import command expects two arguments|^Too many command line arguments/,
    explain(_event, { command = [] }) {
      const start = command.findIndex(
        (word, index) => !word.startsWith("-") && !/^--?(?:var|var-file|state|config)$/.test(command[index - 1] ?? ""),
      );
      const late = command.slice(start + 1).flatMap((word) => /^--?[a-z][a-z-]{1,30}(?==|$)/.exec(word) ?? []);
      const cause =
        start >= 0 && late.length > 0
          ? `${countAsArguments([...new Set(late)])}.`
          : "A flag after the address counts as another, and so does a space that is not quoted.";
      return {
        message: `The command takes exactly two arguments. ${cause}`,
        fix: "Put every flag before ADDRESS ID, and quote both. Where a wrapper appends flags, set TF_CLI_ARGS_import instead.",
      };
    },
  },
  {
    text: /flag provided but not defined: (-[a-z-]{1,40})/,
    explain: (_event, _context, [, flag = ""]) =>
      flag !== "-provider" &&
      flag !== "-generate-config-out" && {
        message: `This engine's command has no flag ${flag}.`,
        fix: "Drop the flag.",
      },
  },
  {
    text: /^Usage: \w+ (?:\[global options\] )?import /,
    explain: (_event, { command }) =>
      !command?.some((word) => word.startsWith("-provider")) && {
        message:
          "The engine printed its usage, as it does for a flag that it lacks. -provider was removed in 0.13, and the command never had -target.",
        fix: "Drop the flag. From 0.13 the resource's own `provider` argument counts.",
        likely: true,
      },
  },
];

/** The engine refuses the flags. */
export const commandLine = defineRule({
  name: "command-line",
  severity: "error",
  summary: "The engine refuses the command line",
  why: "The engine refuses this command line before it reads any configuration.",
  fix: "Correct the command line.",
  example: `# terraform import terraform_data.app app -lock=false
resource "terraform_data" "app" {}`,
  graph: (graph) => [
    misplacedFlags(graph),
    existingOutputFile(graph),
    variablesForRemoteRun(graph),
    ...undeclaredVariables(graph),
  ],
  logs,
});
