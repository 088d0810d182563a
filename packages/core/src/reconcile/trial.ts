import { analyse } from "../analysis/analyse.js";
import { ModuleLoader } from "../config/module-loader.js";
import type { FileChange } from "../edit/rewrite.js";
import { withChanges } from "../edit/with-changes.js";
import { findEnvironments, type NamedEnvironment } from "../environments/find-environments.js";
import { inEnvironment, loadChosen } from "../environments/in-environment.js";
import type { Inputs } from "../load/inputs.js";
import type { Options } from "../load/options.js";
import type { Run } from "../run/run.js";
import { once } from "../source/once.js";
import type { Plan } from "../state/parse-plan.js";
import type { StoredInstance } from "../state/state.js";
import { toJson } from "../value/json.js";
import { adoptedRun, objectsOf } from "./adopted-run.js";
import { takeSnapshot, type Ingredients, type Snapshot } from "./snapshot.js";

interface Evaluated {
  readonly run: Run;
  readonly snapshot: Snapshot;
}

/** The configuration as it evaluates after some edits. */
export interface Outcome extends Evaluated {
  /** By name, the same for the other environments that the files serve. */
  readonly elsewhere: ReadonlyMap<string, Evaluated>;
}

/** The variables to which a plan gives another value than the files do. They came from a flag or the environment. */
function setElsewhere(inputs: Inputs, plan: Plan): Map<string, unknown> {
  const ofFiles = analyse(inputs).runs.intent.root;
  const ofPlan = analyse({ ...inputs, plan }).runs.intent.root;
  const textOf = (module: typeof ofPlan, name: string): string | undefined => {
    const value = module.variable(name);
    return value && JSON.stringify(toJson(value));
  };
  return new Map([...plan.variables].filter(([name]) => textOf(ofFiles, name) !== textOf(ofPlan, name)));
}

/** Evaluates a root module as the plan did, but from its files, so that an edit of a variables file shows. */
export class Trial {
  readonly objects: ReadonlyMap<string, StoredInstance>;
  private readonly options: Options;
  private readonly own: NamedEnvironment | undefined;
  private readonly others: readonly NamedEnvironment[];
  private readonly fixed: Plan;
  private readonly ingredients: Ingredients = new Map();

  constructor(
    private readonly loader: ModuleLoader,
    options: Options,
    plan: Plan,
  ) {
    this.objects = objectsOf(plan);
    this.options = { ...options, plan: undefined, state: undefined };
    const given = loadChosen(loader, this.options);
    // Where the options name none, the plan was made in the environment whose files give the most of its variables.
    const ranked = [undefined, ...findEnvironments(loader, given).all.filter(({ varFiles }) => varFiles)]
      .map((each) => ({ each, variables: setElsewhere(each ? inEnvironment(loader, given, each) : given, plan) }))
      .sort((a, b) => a.variables.size - b.variables.size);
    this.own = ranked[0]?.each;
    this.fixed = { ...plan, variables: ranked[0]?.variables ?? plan.variables };

    const chosen = this.load(loader);
    const unchosen = this.unchosen(loader);
    const isChosen = ({ varFiles = [], workspace }: NamedEnvironment): boolean =>
      varFiles.length > 0
        ? inEnvironment(loader, unchosen, { name: "", varFiles }).assignments.files.every((file) =>
            chosen.assignments.files.includes(file),
          )
        : workspace === chosen.workspace.name;
    this.others = findEnvironments(loader, unchosen).all.filter((each) => !each.isFallback && !isChosen(each));
  }

  /** Whether the plan has variables that the files do not explain. */
  get hasFixedVariables(): boolean {
    return this.fixed.variables.size > 0;
  }

  /** Evaluates the files after some changes. */
  after(changes: readonly FileChange[]): Outcome {
    const { files, cache } = this.loader;
    const loader = changes.length === 0 ? this.loader : new ModuleLoader(withChanges(files, changes), new Map(cache));
    const run = adoptedRun(this.load(loader), this.objects, this.fixed);
    const unchosen = once(() => this.unchosen(loader));
    const elsewhere = this.others.map((each) => {
      const other = adoptedRun(inEnvironment(loader, unchosen(), each), new Map());
      return [each.name, { run: other, snapshot: takeSnapshot(other, this.ingredients) }] as const;
    });
    return { run, snapshot: takeSnapshot(run, this.ingredients), elsewhere: new Map(elsewhere) };
  }

  /** Evaluates the files as they are, with none of the plan's variables. */
  ofFilesAlone(): Snapshot {
    return takeSnapshot(adoptedRun(this.load(this.loader), this.objects), this.ingredients);
  }

  private load(loader: ModuleLoader): Inputs {
    const inputs = loadChosen(loader, this.options);
    return this.own ? inEnvironment(loader, inputs, this.own) : inputs;
  }

  private unchosen(loader: ModuleLoader): Inputs {
    const variables = this.options.variables?.filter((each) => !("file" in each));
    return loadChosen(loader, { ...this.options, variables, environment: undefined, workspace: undefined });
  }
}
