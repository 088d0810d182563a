import { checkRoots, type RecursiveOptions } from "./check/check-roots.js";
import { check } from "./check/check.js";
import { createGraph } from "./check/create-graph.js";
import { listProviders, type ProvidersReport } from "./check/list-providers.js";
import { olderEngineNotes } from "./check/older-engines.js";
import { refusingOverflow } from "./check/refusing.js";
import { normalPrefix } from "./check/selection.js";
import { ModuleLoader } from "./config/module-loader.js";
import { World, type ImportCommand, type Job, type PlanCommand } from "./graph/world.js";
import { loadInputs } from "./load/inputs.js";
import type { Options } from "./load/options.js";
import type { Graph } from "./model/graph.js";
import type { Report } from "./report/report.js";
import type { Files } from "./source/files.js";
import { once } from "./source/once.js";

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
}

/** The entry to everything. It reads nothing until it is asked, and never prints, writes or exits. */
export function inspect(files: Files, options: Options = {}): Inspection {
  const loader = new ModuleLoader(files, options.cache);
  const inputs = once(() => loadInputs(loader, options));
  const open = (job: Job): [World, Graph] => {
    const world = new World(inputs(), job);
    return [world, createGraph(world)];
  };
  const ofBlocks = once(() => open({}));

  return {
    get graph() {
      return ofBlocks()[1];
    },
    check: (command) =>
      refusingOverflow(() => {
        const [world, graph] = !command ? ofBlocks() : open("address" in command ? { command } : command);
        const report = check(world, graph);
        return { ...report, findings: [...report.findings, ...olderEngineNotes(world, report)] };
      }),
    checkAll: (recursive = {}) => checkRoots(loader, options, recursive),
    providers: (address = "") => refusingOverflow(() => listProviders(...ofBlocks(), normalPrefix(address))),
  };
}
