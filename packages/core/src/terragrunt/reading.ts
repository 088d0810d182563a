import type { MockedDependency, UnitFault } from "../model/unit.js";
import type { Value } from "../value/value.js";
import type { Checkout } from "./checkout.js";

/** How Terragrunt is run. */
export interface Invocation {
  readonly command: "plan" | "import";
  readonly env: Readonly<Record<string, string | undefined>>;
  /** What `--given` says, which stands in for the answers of a cloud. */
  readonly given: Readonly<Record<string, string>>;
  /** The environment is the whole one, so a variable that it lacks is not set. Otherwise a pipeline may set it. */
  readonly isWholeEnv: boolean;
  /** The default of a `get_env` counts as unknown. */
  readonly distrustsDefaults?: boolean;
}

/** The real outputs of a unit: `unseen` where its state cannot be read offline. */
export type Outputs = ReadonlyMap<string, Value> | "unseen";

/** One reading of a unit or of a file that it reads, and what is noticed on the way. */
export class Reading {
  readonly faults: UnitFault[] = [];
  readonly mocks = new Map<string, MockedDependency>();
  /** The environment variables that are not set, and whose defaults were taken. */
  readonly defaultsTaken = new Set<string>();
  /** Those that have no default. */
  readonly unsetEnv = new Set<string>();
  /** Something was asked that differs between the units that read this file. */
  dependsOnUnit = false;
  /** `values` was used, and there is no `terragrunt.values.hcl`. */
  lacksValues = false;

  constructor(
    readonly checkout: Checkout,
    readonly invocation: Invocation,
    /** The folder of the unit that Terragrunt is run in. */
    readonly unit: string,
    readonly outputsOf: (unit: string) => Outputs,
    /** The files whose `read_terragrunt_config` calls lead here, the outermost first. */
    readonly readers: readonly string[] = [],
  ) {}

  /** Takes over what was noticed in a file that this one reads. */
  absorb(other: Reading): void {
    for (const [name, mock] of other.mocks) this.mocks.set(name, mock);
    for (const name of other.defaultsTaken) this.defaultsTaken.add(name);
    for (const name of other.unsetEnv) this.unsetEnv.add(name);
    this.dependsOnUnit ||= other.dependsOnUnit;
  }
}
