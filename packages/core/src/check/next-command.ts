import { quoteCommand } from "../address/shell.js";
import type { Analysis } from "../analysis/analysis.js";
import { faultyEnvironments } from "../report/faulty-environments.js";
import type { Report } from "../report/report.js";

/** The `-var-file` flags and the workspace of one run in which something is imported. Undefined where each has a fault. */
function runOf({ inputs }: Analysis, report: Report): { flags: string[]; workspace: string | undefined } | undefined {
  const faulty = faultyEnvironments(report);
  const isSound = (name: string): boolean => !faulty.includes(name);
  const active = report.imports.find(({ environments }) => environments?.some(isSound))?.environments?.find(isSound);
  if (active === undefined && faulty.length > 0) return undefined;
  const environment = report.basis[0]?.environments?.find(({ name }) => name === active);
  const named = (inputs.options.variables ?? []).flatMap((each) => ("file" in each ? each.file : []));
  const flags = [...(environment?.varFiles ?? []), ...named].map((file) => `-var-file=${file}`);
  const workspace = environment?.workspace ?? inputs.options.workspace;
  return { flags, workspace: workspace === "default" ? undefined : workspace };
}

/** What to run after a check of import blocks that found no obstacle. Each finding has its own way out. */
export function nextCommand(analysis: Analysis, report: Report): string | undefined {
  const { graph, inputs } = analysis;
  const isPending = report.imports.some(({ managed }) => !managed);
  if (report.verdict !== "clear" || analysis.via !== "block" || inputs.plan || !isPending) return undefined;
  const reasons = graph.moduleCalls().map(({ unavailable }) => unavailable?.reason);
  if (reasons.includes("encrypted") || graph.encryptedFiles) return "git-crypt unlock && tfcustoms check";
  // Terragrunt may be what runs this module, and not in this folder.
  if (graph.unseenFiles && !graph.unit) return undefined;
  const { engine } = graph;
  if (reasons.includes("submodule")) return "git submodule update --init --recursive && tfcustoms check";
  const hidesTarget = report.unchecked.some(({ leavesOpen }) => leavesOpen === "target");
  if (hidesTarget && (reasons.includes("not-installed") || reasons.includes("stale"))) {
    return `${engine.commandFor("get")} && tfcustoms check`;
  }
  const run = runOf(analysis, report);
  if (!run) return undefined;
  const { flags, workspace } = run;
  const program = graph.unit ? "terragrunt" : engine.command;
  const commands = [
    ...(workspace === undefined ? [] : [[program, "workspace", "select", workspace]]),
    [program, "plan", ...flags, "-out=tfplan"],
    [program, "show", "-json", "tfplan"],
  ].map((words) => quoteCommand(words));
  return commands.includes(undefined) ? undefined : `${commands.join(" && ")} | tfcustoms check --plan -`;
}
