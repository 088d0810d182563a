import { analyse } from "../analysis/analyse.js";
import type { Analysis } from "../analysis/analysis.js";
import type { ModuleLoader } from "../config/module-loader.js";
import { describeChoice, findEnvironments, type NamedEnvironment } from "../environments/find-environments.js";
import { inEnvironment, withoutChoosing } from "../environments/in-environment.js";
import { basisOf } from "../report/basis.js";
import type { Report } from "../report/report.js";
import { LIMITS } from "../source/limits.js";
import { check } from "./check.js";
import { mergeEnvironments, type Judged } from "./merge-environments.js";
import { olderEngineNotes } from "./older-engines.js";
import { withholdDoubtfulIds } from "./withhold-doubtful-ids.js";
import { listed } from "../source/wording.js";
import type { Unit } from "../model/unit.js";

/** A check, with a note for each older engine that may be in use and would judge otherwise. */
function checkWithOlderEngines(analysis: Analysis): Report {
  const report = check(analysis);
  return { ...report, findings: [...report.findings, ...olderEngineNotes(analysis, report)] };
}

/** Checks a job in one environment, for `mergeEnvironments`. */
export function judge(analysis: Analysis, { name, isFallback }: Pick<NamedEnvironment, "name" | "isFallback">): Judged {
  const report = checkWithOlderEngines(analysis);
  const certain = analysis.graph.requests().filter(({ repetition }) => repetition !== "unknown");
  return { name, isFallback, report, active: new Set(certain.map(({ address }) => address)) };
}

/** The default of a unit's `get_env` is often a placeholder that a pipeline overrides. A fault must hold either way. */
function checkWithEnvDefaults(analysis: Analysis, { defaultsTaken, hasDisabledImports }: Unit): Report {
  const asWritten = judge(analysis, { name: "a run with the defaults of get_env" });
  const { report } = asWritten;
  // The defaults may switch off an import that the real run makes.
  const isDormant = hasDisabledImports || analysis.graph.importBlocks().some((each) => each.requests().length === 0);
  if (!isDormant && report.findings.every(({ severity }) => severity === "info")) return report;
  const doubting = analyse(analysis.inputs.reread({ distrustsDefaults: true }), analysis.job);
  const withOthers = judge(doubting, { name: "a run with other values", isFallback: !isDormant });
  const choice = `Set ${listed(defaultsTaken)} as in the real run.`;
  return mergeEnvironments([asWritten, withOthers], report.basis, { areListed: false, choice });
}

/** Checks one root module: the command as it was typed, and import blocks in each environment that it may be run in. */
export function checkRoot(loader: ModuleLoader, analysis: Analysis): Report {
  const { inputs, job, graph } = analysis;
  // With -input=false the command line is whole, as the import command's always is.
  const isOpen =
    analysis.via === "block" && graph.hasImports && (inputs.options.input !== false || inputs.options.environments);
  const { all, areListed } = isOpen ? findEnvironments(loader, inputs) : { all: [], areListed: false };
  if (
    all.length === 0 &&
    analysis.via === "block" &&
    inputs.options.input !== false &&
    inputs.unit?.defaultsTaken.length
  ) {
    return withholdDoubtfulIds(loader, analysis, checkWithEnvDefaults(analysis, inputs.unit));
  }
  if (all.length === 0) return withholdDoubtfulIds(loader, analysis, checkWithOlderEngines(analysis));
  // Past the limit, only what holds whichever is chosen is judged.
  if (!areListed && all.length > LIMITS.environments)
    return checkWithOlderEngines(analyse(withoutChoosing(loader, inputs), job));

  const judged = all.map((each) => judge(analyse(inEnvironment(loader, inputs, each), job), each));
  const environments = all
    .filter(({ isFallback }) => !isFallback)
    .map(({ name, varFiles = [], workspace }) => ({ name, varFiles, workspace: workspace ?? null }));
  const merged = mergeEnvironments(judged, [{ ...basisOf(analysis), environments }], {
    areListed,
    choice: describeChoice(all),
  });
  return withholdDoubtfulIds(loader, analysis, merged);
}
