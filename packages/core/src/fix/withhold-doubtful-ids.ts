import { check } from "../check/check.js";
import { createGraph } from "../check/create-graph.js";
import type { ModuleLoader } from "../config/module-loader.js";
import { withVariablesInDoubt } from "../generate/variables-in-doubt.js";
import { World } from "../graph/world.js";
import { compact, type Finding, type Report } from "../report/report.js";
import { listed } from "../rules/wording.js";

const suggestionOf = ({ rule, address, suggestedId }: Finding): string => JSON.stringify([rule, address, suggestedId]);

/** Changes each finding whose suggested ID the same check does not give in a world that doubts more. */
function amendUncertain(report: Report, doubting: World, amend: (finding: Finding) => Finding): Report {
  const certain = new Set(check(doubting, createGraph(doubting)).findings.map(suggestionOf));
  const findings = report.findings.map((finding) =>
    finding.suggestedId === undefined || certain.has(suggestionOf(finding)) ? finding : compact(amend(finding)),
  );
  return { ...report, findings };
}

/** Takes from a report each edit whose ID rests on a variable that may have another value in the real run. */
export function withholdDoubtfulIds(loader: ModuleLoader, world: World, report: Report): Report {
  if (report.findings.every(({ suggestedId }) => suggestedId === undefined)) return report;
  const inputs = withVariablesInDoubt(loader, world.inputs);
  if (inputs !== world.inputs) {
    const files = listed([...new Set(inputs.pipeline?.values())]);
    const fix = `The right ID depends on a variable that is also set in ${files}. Check again with the --var-file or --var that you run with.`;
    return amendUncertain(report, new World(inputs, world.job), (finding) => ({
      ...finding,
      suggestedId: undefined,
      edit: undefined,
      fix,
    }));
  }
  // Nothing shows that a remote workspace overrides a default, so the suggestion stands. It is only not written.
  const withoutDefaults = report.findings.some(({ edit }) => edit) ? world.wary() : undefined;
  if (!withoutDefaults) return report;
  const fix = "The suggested ID rests on a variable's default. Use it if nothing sets that variable in the real run.";
  return amendUncertain(report, withoutDefaults, (finding) => ({ ...finding, edit: undefined, fix }));
}
