import { check } from "../check/check.js";
import { createGraph } from "../check/create-graph.js";
import type { ModuleLoader } from "../config/module-loader.js";
import { withVariablesInDoubt } from "../generate/variables-in-doubt.js";
import { World } from "../graph/world.js";
import { compact, type Finding, type Report } from "../report/report.js";
import { listed } from "../rules/wording.js";

const suggestionOf = ({ rule, address, suggestedId }: Finding): string => JSON.stringify([rule, address, suggestedId]);

/** Takes from a report each suggested ID, with its edit, that holds only until another variables file is named. */
export function withholdDoubtfulIds(loader: ModuleLoader, world: World, report: Report): Report {
  if (report.findings.every(({ suggestedId }) => suggestedId === undefined)) return report;
  const inputs = withVariablesInDoubt(loader, world.inputs);
  if (inputs === world.inputs) return report;

  const doubting = new World(inputs, world.job);
  const certain = new Set(check(doubting, createGraph(doubting)).findings.map(suggestionOf));
  const files = listed([...new Set(inputs.pipeline?.values())]);
  const fix = `The right ID depends on a variable that is also set in ${files}. Check again with the --var-file or --var that you run with.`;
  const findings = report.findings.map((finding) =>
    finding.suggestedId === undefined || certain.has(suggestionOf(finding))
      ? finding
      : compact({ ...finding, suggestedId: undefined, edit: undefined, fix }),
  );
  return { ...report, findings };
}
