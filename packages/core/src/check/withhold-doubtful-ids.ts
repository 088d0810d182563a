import { check } from "./check.js";
import type { ModuleLoader } from "../config/module-loader.js";
import { withoutChoosing } from "../environments/in-environment.js";
import { analyse } from "../analysis/analyse.js";
import type { Analysis } from "../analysis/analysis.js";
import { describeChoice, findEnvironments } from "../environments/find-environments.js";
import { compact, type Finding, type Report } from "../report/report.js";
import { findSharedImports, HOW_TO_UNSHARE } from "../rules/terragrunt/shared-import.js";

const suggestionOf = ({ rule, address, suggestedId }: Finding): string => JSON.stringify([rule, address, suggestedId]);

/** Changes each finding whose suggested ID the same check does not give in an analysis that doubts more. */
function amendUncertain(report: Report, doubting: Analysis, amend: (finding: Finding) => Finding): Report {
  const certain = new Set(check(doubting).findings.map(suggestionOf));
  const findings = report.findings.map((finding) =>
    finding.suggestedId === undefined || certain.has(suggestionOf(finding)) ? finding : compact(amend(finding)),
  );
  return { ...report, findings };
}

/** One unit's ID is no answer in a block that other units run too. Another spelling of the same ID is. */
function withoutIdsOfOneUnit({ graph }: Analysis, report: Report): Report {
  const shared = new Set<string | undefined>(graph.memo(findSharedImports).map(({ address }) => address));
  const findings = report.findings.map((finding) => {
    if (finding.suggestedId === undefined || finding.edit || !shared.has(finding.address)) return finding;
    const fix = `This unit needs the ID ${JSON.stringify(finding.suggestedId)}, and other units run the block too. ${HOW_TO_UNSHARE}`;
    return compact({ ...finding, suggestedId: undefined, fix });
  });
  return { ...report, findings };
}

/** Takes from a report each suggested ID, or at least its edit, that is not right for every run of the block. */
export function withholdDoubtfulIds(loader: ModuleLoader, analysis: Analysis, report: Report): Report {
  if (report.findings.every(({ suggestedId }) => suggestedId === undefined)) return report;
  return withoutIdsOfOneUnit(analysis, withoutIdsOfDefaults(loader, analysis, report));
}

/** An ID may rest on a variable that has another value in the real run. */
function withoutIdsOfDefaults(loader: ModuleLoader, analysis: Analysis, report: Report): Report {
  const inputs = withoutChoosing(loader, analysis.inputs);
  if (inputs !== analysis.inputs) {
    const fix = `The right ID depends on the environment. ${describeChoice(findEnvironments(loader, analysis.inputs).all)}`;
    return amendUncertain(report, analyse(inputs, analysis.job), (finding) => ({
      ...finding,
      suggestedId: undefined,
      edit: undefined,
      edits: undefined,
      fix,
    }));
  }
  // Nothing shows that a remote workspace overrides a default, so the suggestion stands. It is only not written.
  const withoutDefaults = report.findings.some(({ edit }) => edit) ? analysis.withoutDefaults() : undefined;
  if (!withoutDefaults) return report;
  const fix = "The suggested ID rests on a variable's default. Use it if nothing sets that variable in the real run.";
  return amendUncertain(report, withoutDefaults, (finding) => ({ ...finding, edit: undefined, edits: undefined, fix }));
}
