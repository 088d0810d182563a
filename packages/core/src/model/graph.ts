import type { ModuleNode } from "../config/module-tree.js";
import type { ProviderName } from "../config/provider-reference.js";
import type { Diagnostic } from "../source/diagnostic.js";
import type { Span } from "../source/span.js";
import type { Engine } from "../version/engine.js";
import type { BlockReference, ImportBlock, ImportCycle, NamedValue, PlacedModuleCall } from "./declarations.js";
import type { Evaluation } from "./evaluation.js";
import type { Fact, Json, Unknown } from "./fact.js";
import type { ImportCommand, PlanCommand } from "./job.js";
import type { ImportRequest } from "./import-request.js";
import type { Import } from "./import.js";
import type { MissingProvider, ProviderConfig } from "./provider-config.js";
import type { PlannedChange, Resource, StateObject } from "./resource.js";
import type { Unit } from "./unit.js";

/** One instance of a module call, or the root module. */
export interface ModuleInstance {
  /** Empty for the root. */
  readonly address: string;
  readonly parent: string | undefined;
  readonly directory: string;
}

/** A module call or resource whose instances are out of sight. */
export interface Hidden {
  readonly address: string;
  readonly because: string;
  readonly settle: string | undefined;
  readonly at: Span;
}

/** A `remote` backend or a `cloud` block. */
export interface RemoteWorkspace {
  readonly at: Span;
  /** The names of its environment variables. Undefined where its variables were not given. */
  readonly env: readonly string[] | undefined;
  /** A plan is given `-var` or `-var-file`, which `backend "remote"` refuses for a run in the workspace. */
  readonly refusesVariableFlags: boolean;
}

/** A provider that the lock file holds at a version which the configuration no longer allows. */
export interface StaleLock {
  readonly source: string;
  readonly locked: string;
  readonly constraint: string;
  readonly at: Span | undefined;
}

/** Where the state came from. An unseen one is in a backend that cannot be read offline. */
export interface StateSource {
  readonly status: "read" | "empty" | "unseen";
  readonly source: string;
}

/** Configuration, state and provider configurations as one model. Everything is worked out on first use, once. */
export interface Graph {
  readonly engine: Engine;
  /** Whether import blocks or one command are under check. */
  readonly via: "block" | "command";
  /** The import command, where one is under check. */
  readonly command: ImportCommand | undefined;
  readonly planFlags: PlanCommand;
  /** Whether there is a command or an import block to check. */
  readonly hasImports: boolean;
  readonly state: StateSource;
  readonly remote: RemoteWorkspace | undefined;
  /** Set where Terragrunt runs the root module. */
  readonly unit: Unit | undefined;
  /** Set where something may add files to the root module, so that what seems undeclared proves nothing. */
  readonly unseenFiles: Unknown | undefined;
  /** Set where git-crypt hides some declarations of the root module. `unseenFiles` is then set too. */
  readonly encryptedFiles: Unknown | undefined;
  /** Whether all signs are that the checked folder is a module for others to call, and no root module. */
  isReusableModule(): boolean;
  /** Whether a file or folder exists, by its path from the root module. */
  hasFile(path: string): boolean;

  /** The configuration as it is written, before `count` and `for_each`. The root comes first. */
  moduleTree(): readonly [ModuleNode, ...ModuleNode[]];
  /** The syntax errors of every file that is read. */
  diagnostics(): readonly Diagnostic[];
  staleLocks(): readonly StaleLock[];
  moduleCalls(): readonly PlacedModuleCall[];
  importBlocks(): readonly ImportBlock[];
  /** The first cycle that an import block closes. */
  importCycle(): ImportCycle | undefined;

  modules(): readonly ModuleInstance[];
  /** The instances of managed resources, of one type or of all. */
  resources(type?: string): readonly Resource[];
  resource(address: string): Resource | undefined;
  /** The instances of data sources, of one type or of all. */
  dataSources(type?: string): readonly Resource[];
  variables(): readonly NamedValue[];
  outputs(): readonly NamedValue[];
  /** What `resources()` leaves out: modules that are not installed, and counts that we cannot work out. */
  hidden(): readonly Hidden[];
  /** The managed objects in state, of one type or of all. For blocks, they are where `moved` blocks put them. */
  stateObjects(type?: string): readonly StateObject[];
  stateObject(address: string): StateObject | undefined;
  /** The objects in state that have been replaced and not yet destroyed. `stateObjects` leaves them out. */
  deposedObjects(): readonly StateObject[];
  /**
   * Whether two things stand for one object in the cloud, whatever their types and addresses. Undefined where they
   * have one name and may lie in different places. A resource stands for the object that its arguments describe.
   */
  isSameObject(one: Import | Resource | StateObject, other: Import | Resource | StateObject): boolean | undefined;
  /** The objects in state, tainted and deposed ones too, that are proven to be the same object as this one. */
  holdersOf(subject: Import | Resource | StateObject): readonly StateObject[];
  /** Every provider configuration that is declared or implied. */
  providers(): readonly ProviderConfig[];
  /** Those that the engine configures for the imports under check. */
  providersInUse(): readonly ProviderConfig[];
  /** The configurations that a name stands for in a module: one, or one for each key of OpenTofu's `for_each`. */
  resolveProvider(node: ModuleNode, name: ProviderName): readonly ProviderConfig[] | MissingProvider;
  /** The configuration that the command's `-provider` flag names, where that does not exist. */
  missingFlaggedProvider(): MissingProvider | undefined;

  /**
   * What one block refers to directly, by addresses without keys: `module.a.local.x`, `module.a.output.id`. Keys in
   * the given address are ignored, and an address that is not declared is an `InputError`.
   */
  references(address: string): readonly string[];
  /** The same with the place of each reference, for the whole block or for one of its arguments. */
  referencesFrom(address: string, argument?: string): readonly BlockReference[];
  /** The references to a block from all others. */
  dependents(address: string): readonly BlockReference[];
  /** Evaluates an expression in a module instance, by default the root, as `terraform console` would. */
  evaluate(expression: string, module?: string): Fact<Json>;
  /** Every import under check. */
  requests(): readonly ImportRequest[];
  /** Those of them that will reach a provider. */
  imports(): readonly Import[];
  evaluation(): Evaluation;
  /** The changes of the plan, where one was given. Those to deposed objects come last. */
  changes(): readonly PlannedChange[];
  change(address: string): PlannedChange | undefined;
  /** Works something out once for this graph, such as an index that keeps a rule linear. `compute` is the key. */
  memo<T>(compute: (graph: Graph) => T): T;
}
