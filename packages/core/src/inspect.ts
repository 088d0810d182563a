import { checkEach, checkRoots, type RecursiveOptions } from "./check/check-roots.js";
import { checkRoot } from "./check/check-root.js";
import { listProviders, type ProvidersReport } from "./listings/list-providers.js";
import { refusingOverflow } from "./source/stack-overflow.js";
import { normalPrefix } from "./listings/selection.js";
import { ModuleLoader } from "./config/module-loader.js";
import { explain } from "./explain/explain.js";
import type { Explanation } from "./explain/explanation.js";
import { analyse } from "./analysis/analyse.js";
import type { Analysis, Job } from "./analysis/analysis.js";
import type { ImportCommand, PlanCommand } from "./model/job.js";
import { drawDiagram, type Diagram } from "./listings/draw-diagram.js";
import { readAnswers } from "./generate/answers.js";
import type { IdsOptions } from "./generate/candidates.js";
import { generate } from "./generate/generate.js";
import type { Generated, GenerateOptions } from "./generate/generated.js";
import { listIds, type IdsReport } from "./generate/list-ids.js";
import { loadChosen, withoutChoosing } from "./environments/in-environment.js";
import { requireConfiguration } from "./load/inputs.js";
import { asDocument, type Options } from "./load/options.js";
import type { Graph } from "./model/graph.js";
import { withRuleOptions } from "./pack/rule-options.js";
import { namingOptions } from "./report/name-options.js";
import { validateSeverity, validPacks } from "./pack/validate-packs.js";
import { reconcile } from "./reconcile/reconcile.js";
import type { Rewrite } from "./edit/rewrite.js";
import { prune, type PruneOptions } from "./prune/prune.js";
import { builtInPacks } from "./rules/built-in-packs.js";
import { nextCommand } from "./check/next-command.js";
import { compact, type Report } from "./report/report.js";
import type { Document } from "./source/document.js";
import type { Content, Files } from "./source/files.js";
import { once } from "./source/once.js";
import { unitsOfStacks, unitsThatRun } from "./load/units.js";
import { InputError } from "./source/input-error.js";
import { parsePlan } from "./state/parse-plan.js";
import { decodeText } from "./source/text.js";
import { tidy, type TidyOptions } from "./tidy/tidy.js";
import { listed } from "./source/wording.js";

/** One root module, read once. Each method returns plain JSON data, and throws an `InputError` on input it must refuse. */
export interface Inspection {
  /** The model that the rules see when they check the import blocks. */
  readonly graph: Graph;
  /** Checks the import blocks as a plan will meet them, or else one import command. */
  check(command?: ImportCommand | PlanCommand): Report;
  /** Checks the import blocks of every root module below the directory. */
  checkAll(options?: RecursiveOptions): Report;
  /** Which provider configuration manages each instance under an address, or in the whole configuration. */
  providers(address?: string): ProvidersReport;
  /** The import IDs of the instances under some addresses, or of all. */
  ids(options?: IdsOptions): IdsReport;
  /** Import blocks or commands for what is in the configuration, and neither in state nor imported. */
  generate(options?: GenerateOptions): Generated;
  /** The edits after which the objects that the plan of the options imports are neither updated nor replaced. */
  reconcile(): Rewrite;
  /** The edits that remove the import blocks whose objects are in state, and the lookups that only they used. */
  prune(options?: PruneOptions): Rewrite;
  /** The edits that make generated configuration valid, short and linked. `writeChanges` of `/node` writes them. */
  tidy(options: TidyOptions): Rewrite;
  /** Why a run failed, from its output. It needs no configuration, and says more beside one. */
  explain(log: Content | Document): Explanation;
  /** The modules, provider configurations and imports, with the path to each fault, for `formatDiagram`. */
  diagram(): Diagram;
}

/** The entry to everything. It reads nothing until it is asked, and never prints, writes or exits. */
export function inspect(files: Files, given: Options = {}): Inspection {
  const perform = <T>(job: () => T): T =>
    given.namesFlags ? refusingOverflow(job) : namingOptions(() => refusingOverflow(job));
  const loader = new ModuleLoader(files, given.cache);
  const packs = withRuleOptions(validPacks(given.packs ?? []), given.ruleOptions ?? {});
  const options = { ...given, packs };
  perform(() => {
    validateSeverity([...builtInPacks, ...packs], options.severity ?? {});
  });
  const here = once(() => refusingOverflow(() => loadChosen(loader, options)));
  /** The Terragrunt units elsewhere that run this module. It is judged through them. */
  const units = once(() => (here().unit ? [] : unitsThatRun(loader, options, here().root.module, here().repository)));
  const loaded = once(() => {
    // A unit that stacks copy has its values and its place only in a copy.
    const runners = here().unit ? unitsOfStacks(loader, here()) : units();
    const [directory, another] = runners;
    if (directory === undefined) return here();
    if (another === undefined) return refusingOverflow(() => loadChosen(loader, { ...options, directory }));
    const first = loader.list(directory) ? "" : ", after `terragrunt stack generate`";
    throw new InputError(
      `Terragrunt runs this ${here().unit ? "unit" : "module"} in ${listed(runners)}, each with its own inputs and state. Run this in one of them${first}.`,
    );
  });
  const open = (job: Job, needsConfiguration = options.plan === undefined, inputs = loaded()): Analysis => {
    if (needsConfiguration) requireConfiguration(loader, inputs);
    return analyse(job.answers ? withoutChoosing(loader, inputs) : inputs, job);
  };
  const ofBlocks = once(() => open({}));
  const forIds = ({ answers, fromState, commands }: GenerateOptions, mayLackFiles = false): Analysis => {
    // Terragrunt gives the import command its own arguments and mocks.
    const inputs = commands && loaded().unit ? loaded().reread({ command: "import" }) : loaded();
    return open({ answers: readAnswers(answers) }, fromState === undefined && !mayLackFiles, inputs);
  };

  return {
    get graph() {
      return ofBlocks().graph;
    },
    check: (command) =>
      perform(() => {
        const isOfOneRun = (command && "address" in command) || (options.state ?? options.plan) !== undefined;
        if (!isOfOneRun) {
          const all = [...units(), ...unitsOfStacks(loader, here())];
          if (all.length > 0) return checkEach(loader, all, (directory) => ({ ...options, directory }), command ?? {});
        }
        const analysis = !command ? ofBlocks() : open("address" in command ? { command } : command);
        const report = checkRoot(loader, analysis);
        return compact({ ...report, nextCommand: nextCommand(analysis, report) });
      }),
    checkAll: (recursive = {}) => perform(() => checkRoots(loader, options, recursive)),
    providers: (address = "") => perform(() => listProviders(ofBlocks(), normalPrefix(address))),
    ids: (wanted = {}) => perform(() => listIds(forIds(wanted), wanted)),
    generate: (wanted = {}) => perform(() => generate(forIds(wanted, wanted.answers !== undefined), wanted)),
    reconcile: () => perform(() => reconcile(loader, open({}, true))),
    prune: (wanted = {}) =>
      perform(() => {
        requireConfiguration(loader, here());
        return prune(loader, options, here(), wanted);
      }),
    tidy: ({ file, log }) =>
      perform(() => {
        // The plan is evidence here. It must not fill in what the generated file leaves out.
        const graphWith = (given: Options["given"]): Graph =>
          open({}, true, loadChosen(loader, { ...options, plan: undefined, given: { ...given, ...options.given } }))
            .graph;
        const text = log === undefined ? undefined : decodeText(asDocument(log, "the log").content);
        const plan = options.plan === undefined ? undefined : parsePlan(asDocument(options.plan, "the plan"));
        return tidy({ files, graph: graphWith({}), graphWith, file, log: text, plan });
      }),
    explain: (log) => perform(() => explain(asDocument(log, "the log"), loader, options)),
    diagram: () => perform(() => drawDiagram(ofBlocks().graph, checkRoot(loader, ofBlocks()))),
  };
}
