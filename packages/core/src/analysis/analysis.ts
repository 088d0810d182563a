import type { Views } from "../graph/views.js";
import type { ImportBlocks } from "../imports/import-blocks.js";
import type { Inputs } from "../load/inputs.js";
import type { Graph } from "../model/graph.js";
import type { ImportCommand, PlanCommand } from "../model/job.js";
import type { PackKnowledge } from "../providers/pack-knowledge.js";
import type { ProviderTable } from "../providers/provider-table.js";
import type { StateViews } from "../state/state-views.js";
import type { Runs } from "../viewpoints/runs.js";

/** What an analysis is made for. With no command, it is for the import blocks. */
export interface Job extends PlanCommand {
  readonly command?: ImportCommand | undefined;
  /** More commands to judge with the same graph, as `explain` does for a script. Each has another address. */
  readonly furtherCommands?: readonly ImportCommand[] | undefined;
  /** By address, an object's import ID or the one part of it that the cloud assigned. */
  readonly answers?: ReadonlyMap<string, string> | undefined;
  /** A root variable that has only its default counts as unknown. */
  readonly distrustsDefaults?: boolean | undefined;
}

/**
 * One root module, analysed for one job. Its parts need each other, as a resource's ID needs its provider's region, which
 * may need another resource. So each part gets this, and works only as far as it is asked.
 */
export interface Analysis {
  readonly inputs: Inputs;
  readonly job: Job;
  readonly via: "block" | "command";
  readonly state: StateViews;
  readonly packs: PackKnowledge;
  readonly runs: Runs;
  readonly providers: ProviderTable;
  readonly blocks: ImportBlocks;
  readonly views: Views;
  /** All of this as rules see it. */
  readonly graph: Graph;
  /** The same job without the defaults of root variables, where something may override them. A fault needs proof there too. */
  withoutDefaults(): Analysis | undefined;
}
