import type { Address } from "../address/address.js";
import { parseAddress } from "../address/parse-address.js";
import type { Analysis } from "../analysis/analysis.js";
import { Scheduler } from "../run/cell.js";
import { createHost } from "../run/file-host.js";
import { Run, type Shared, type Viewpoint } from "../run/run.js";
import { markSecrets } from "../run/secret-attributes.js";
import { once } from "../source/once.js";
import { CommandViewpoint } from "./command-viewpoint.js";
import { intentViewpoint } from "./intent-viewpoint.js";
import { PlanViewpoint } from "./plan-viewpoint.js";

/**
 * The evaluations of one root module. What the engine knows is not what we know, so the configuration is evaluated
 * from several viewpoints, each only as far as it is asked.
 */
export class Runs {
  /** All that can be known offline. */
  readonly intent: Run;
  /** What a plan knows. */
  readonly plan: Run;
  private readonly shared: Shared;

  constructor(private readonly analysis: Analysis) {
    const { inputs, job, packs } = analysis;
    this.shared = {
      inputs,
      host: createHost(inputs),
      scheduler: new Scheduler(),
      distrustsDefaults: job.distrustsDefaults ?? false,
      markSecrets: (set, name, value) => markSecrets(value, name, packs.secretPathsOf(set, name)),
    };
    this.intent = new Run(this.shared, intentViewpoint(analysis));
    this.plan = new Run(this.shared, new PlanViewpoint(analysis));
  }

  /** A run from a viewpoint of the caller's own. */
  from(viewpoint: Viewpoint): Run {
    return new Run(this.shared, viewpoint);
  }

  /** The run in which the engine does the job. */
  engine(): Run {
    if (this.analysis.via === "block") return this.plan;
    // Before 1.3 only provider configurations wait for the import. All else is evaluated against the state before it.
    const { engine } = this.analysis.inputs;
    return engine.has("commandExpandsModules") && !engine.has("commandWalksPlanGraph")
      ? this.beforeCommand()
      : this.command();
  }

  private readonly beforeCommand = once((): Run => this.commandAfter([]).run);

  /** The address that the import command is given, if it parses. */
  readonly commandTarget = once(() => this.analysis.job.command && parseAddress(this.analysis.job.command.address));

  /** What the import command knows. From 0.13 that includes the object that it imports. */
  readonly command = once((): Run => {
    const further = (this.analysis.job.furtherCommands ?? []).map(({ address }) => parseAddress(address));
    const targets = [this.commandTarget(), ...further].filter((target) => target !== undefined);
    return this.commandAfter(this.analysis.inputs.engine.has("commandExpandsModules") ? targets : []).run;
  });

  /** A run that sees only the state, as the job meets it. */
  readonly ofState = once(
    (): Run => new Run(this.shared, new CommandViewpoint(this.analysis, [], this.analysis.state.current())),
  );

  /** A run of the import command for which these addresses are in state too. */
  commandAfter(imported: readonly Address[]): { run: Run; consulted: ReadonlySet<string> } {
    const viewpoint = new CommandViewpoint(this.analysis, imported);
    return { run: new Run(this.shared, viewpoint), consulted: viewpoint.consulted };
  }
}
