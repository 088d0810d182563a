import { createGraph } from "../graph/create-graph.js";
import { Views } from "../graph/views.js";
import { ImportBlocks } from "../imports/import-blocks.js";
import type { Inputs } from "../load/inputs.js";
import type { Graph } from "../model/graph.js";
import { PackKnowledge } from "../providers/pack-knowledge.js";
import { ProviderTable } from "../providers/provider-table.js";
import { once } from "../source/once.js";
import { StateViews } from "../state/state-views.js";
import { Runs } from "../viewpoints/runs.js";
import type { Analysis, Job } from "./analysis.js";

class Parts implements Analysis {
  readonly via: "block" | "command";
  readonly state: StateViews;
  readonly packs: PackKnowledge;
  readonly runs: Runs;
  readonly providers: ProviderTable;
  readonly blocks: ImportBlocks;
  readonly views: Views;
  readonly graph: Graph;

  constructor(
    readonly inputs: Inputs,
    readonly job: Job,
  ) {
    this.via = job.command ? "command" : "block";
    this.state = new StateViews(inputs.state, inputs.nodes, inputs.engine, this.via);
    this.packs = new PackKnowledge(inputs);
    this.runs = new Runs(this);
    this.providers = new ProviderTable(this);
    this.blocks = new ImportBlocks(this);
    this.views = new Views(this);
    this.graph = createGraph(this);
  }

  readonly withoutDefaults = once((): Analysis | undefined =>
    this.inputs.outOfSight.overriddenDefaults
      ? analyse(this.inputs, { ...this.job, distrustsDefaults: true })
      : undefined,
  );
}

/** Where every job starts. It evaluates nothing until it is asked. */
export function analyse(inputs: Inputs, job: Job = {}): Analysis {
  if (!job.command || inputs.unit?.command !== "plan") return new Parts(inputs, job);
  // Terragrunt gives each command its own arguments, mocks and hooks.
  return new Parts({ ...inputs.reread({ command: "import" }), lock: inputs.lock }, job);
}
