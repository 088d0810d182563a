import type { ModuleLoader } from "../config/module-loader.js";
import { analyse } from "../analysis/analyse.js";
import { loadChosen } from "../environments/in-environment.js";
import type { Options } from "../load/options.js";
import { verdictOfFailures, worst, type Failure, type Finding, type Report } from "../report/report.js";
import { InputError, isInputError } from "../source/input-error.js";
import { joinPath } from "../source/path.js";
import { checkRoot } from "./check-root.js";
import { bySeverity } from "./by-severity.js";
import { findRoots } from "../load/find-roots.js";
import { refusingOverflow } from "../source/stack-overflow.js";
import type { PlanCommand } from "../model/job.js";
import { remember } from "../source/once.js";
import { withholdSharedEdits } from "./shared-edits.js";
import { mergeUnits } from "./merge-units.js";

/** What a recursive check takes. */
export interface RecursiveOptions {
  /** Folders to leave out, by their paths. */
  readonly exclude?: readonly string[] | undefined;
  /** Called before each root module is checked. */
  onProgress?(root: string, done: number, total: number): void;
}

/** Checks every root module below a folder. One that cannot be checked is a failure, and stops no other. */
export function checkRoots(
  loader: ModuleLoader,
  options: Options,
  { exclude = [], onProgress }: RecursiveOptions,
): Report {
  if (options.state !== undefined || options.plan !== undefined || options.remoteVars !== undefined) {
    throw new InputError(
      "A state, a plan and remote variables belong to one root module, and not to a recursive check.",
    );
  }
  const top = joinPath(".", options.directory ?? ".");
  const roots = findRoots(
    loader,
    options,
    top,
    exclude.map((each) => joinPath(".", each)),
  );
  if (roots.length === 0)
    throw new InputError(`No folder ${top === "." ? "here" : `under ${top}`} holds Terraform configuration.`);

  /** The listed environments are those of the root modules that have their files. */
  const optionsFor = (root: string): Options => {
    const hasFile = (file: string): boolean => loader.files.realPath(joinPath(root, file)) !== undefined;
    const own = Object.entries(options.environments ?? {}).filter(([, { varFiles = [] }]) => varFiles.every(hasFile));
    return { ...options, directory: root, pipeline: true, environments: Object.fromEntries(own) };
  };
  return checkEach(loader, roots, optionsFor, {}, onProgress);
}

/** A file that several root modules share has its syntax errors once. */
function withoutRepeatedSyntaxErrors<T extends Finding>(findings: readonly T[]): T[] {
  const seen = new Set<string>();
  return findings.filter(({ rule, file, line, column }) => {
    if (rule !== "core/syntax") return true;
    const place = JSON.stringify([file, line, column]);
    const isFirst = !seen.has(place);
    seen.add(place);
    return isFirst;
  });
}

/** Checks the import blocks of some root modules or units, and joins the reports. */
export function checkEach(
  loader: ModuleLoader,
  roots: readonly string[],
  optionsFor: (root: string) => Options,
  job: PlanCommand,
  onProgress?: RecursiveOptions["onProgress"],
): Report {
  const failures: Failure[] = [];
  const units = new Set<string>();
  const rootsByFile = new Map<string, Set<string>>();
  const reports = roots.flatMap((root, done) => {
    onProgress?.(root, done, roots.length);
    try {
      const analysis = refusingOverflow(() => analyse(loadChosen(loader, optionsFor(root)), job));
      if (analysis.inputs.unit) units.add(root);
      for (const { path } of analysis.graph.moduleTree().flatMap(({ module }) => module.files))
        remember(rootsByFile, path, () => new Set<string>()).add(root);
      return { root, report: refusingOverflow(() => checkRoot(loader, analysis)) };
    } catch (error) {
      if (!isInputError(error)) throw error;
      failures.push({ root, message: error.message });
      return [];
    }
  });
  const gather = <T>(list: (report: Report) => readonly T[]): (T & { root: string })[] =>
    reports.flatMap(({ root, report }) => list(report).map((entry) => ({ ...entry, root })));

  const findings = withoutRepeatedSyntaxErrors(gather((report) => report.findings));
  return {
    verdict: worst([...reports.map(({ report }) => report.verdict), verdictOfFailures(failures)]),
    complete: failures.length === 0 && reports.every(({ report }) => report.complete),
    imports: gather((report) => report.imports),
    findings: mergeUnits(withholdSharedEdits(findings, rootsByFile), units).sort(bySeverity),
    unchecked: gather((report) => report.unchecked),
    silenced: gather((report) => report.silenced),
    failures: [...failures, ...gather((report) => report.failures)],
    basis: gather((report) => report.basis),
  };
}
