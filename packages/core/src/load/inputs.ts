import { argument } from "../config/body.js";
import { findPins } from "../config/engine-pin.js";
import { readLockFile, type LockFile } from "../config/lock-file.js";
import { isConfigFile, type ModuleLoader } from "../config/module-loader.js";
import { loadModuleTree, modulesOf, type ModuleNode } from "../config/module-tree.js";
import type { Module } from "../config/module.js";
import { validateGiven, validPacks } from "../pack/validate-packs.js";
import type { Pack } from "../pack/pack.js";
import type { Diagnostic } from "../source/diagnostic.js";
import { ancestors, type Files } from "../source/files.js";
import { InputError } from "../source/input-error.js";
import { joinPath } from "../source/path.js";
import type { Expression } from "../syntax/tree.js";
import { parsePlan, type Plan } from "../state/parse-plan.js";
import { throughTerragrunt, type Engine } from "../version/engine.js";
import { readAssignments, type Assignments } from "./assignments.js";
import { earlyText } from "./early-text.js";
import { findRemote, type Remote } from "./remote-workspace.js";
import { findEngine, findProduct } from "./find-engine.js";
import {
  ANY_WORKSPACE,
  backendType,
  findState,
  findWorkspace,
  workspacesFolderOf,
  type FoundState,
  type Workspace,
} from "./find-state.js";
import { hiddenByLock } from "./locked-files.js";
import { asDocument, type Options } from "./options.js";
import type { Unknown } from "../model/fact.js";
import type { Unit } from "../model/unit.js";
import { checkoutOf } from "../terragrunt/checkout.js";
import { isStackFile, isUnitFile, STACK_FOLDER } from "../terragrunt/file-names.js";
import { PreparedUnit } from "../terragrunt/read-unit.js";
import {
  invocationOf,
  isPreparedUnseen,
  unitsThatMayRun,
  unseenFilesOf,
  withUnitEnv,
  type UnitReading,
} from "./units.js";

/** What a fresh clone does not show of the real run, and so cannot be a fault. */
export interface OutOfSight {
  /** Something prepares every run, the import command's too: it supplies variables, folders and the environment. */
  readonly pipeline: boolean;
  /** The root module is run from elsewhere, where a build may have made the files that it reads. */
  readonly builtFiles: boolean;
  /** Something sets variables, so what rests on a default may not hold. */
  readonly overriddenDefaults: boolean;
}

/** Everything that is read for one root module, before anything is evaluated. */
export interface Inputs {
  /** In a Terragrunt unit, the root module's folder holds what the engine will find there. */
  readonly files: Files;
  /** Where commands are run: the root module's folder, or the unit's. */
  readonly directory: string;
  readonly options: Options;
  readonly packs: readonly Pack[];
  /** The root of the repository, where there is one. */
  readonly repository: string | undefined;
  readonly root: ModuleNode;
  readonly nodes: readonly [ModuleNode, ...ModuleNode[]];
  readonly lock: LockFile | undefined;
  readonly engine: Engine;
  readonly workspace: Workspace;
  readonly state: FoundState;
  /** Where the local backend keeps its workspaces. */
  workspacesFolder(): string;
  readonly plan: Plan | undefined;
  readonly remote: Remote | undefined;
  readonly assignments: Assignments;
  readonly unit: Unit | undefined;
  /** Why the root module may have files that we do not see. */
  readonly unseenFiles: Unknown | undefined;
  readonly encryptedFiles: Unknown | undefined;
  /** The name of the environment that these inputs are for, once that is settled. */
  readonly environment: string | undefined;
  readonly outOfSight: OutOfSight;
  /** The module tree as it would be with another root module. */
  treeOf(root: Module): [ModuleNode, ...ModuleNode[]];
  /** The same unit, read in another way. */
  reread(reading: UnitReading): Inputs;
}

/** The root variables that have neither a value nor a default. */
export const unsetVariables = ({ root, assignments }: Pick<Inputs, "root" | "assignments">): string[] =>
  [...root.module.variables].flatMap(([name, block]) =>
    assignments.values.has(name) || argument(block, "default") ? [] : name,
  );

/** Reads a root module and all that goes with it. A folder without configuration passes as an empty module. */
export function loadInputs(
  checked: ModuleLoader,
  given: Options,
  environment?: { name: string; hasUnknownWorkspace?: boolean },
  reading?: UnitReading,
): Inputs {
  const packs = validPacks(given.packs ?? []);
  validateGiven(packs, given.given ?? {});
  const start = joinPath(".", given.directory ?? ".");
  const copy = checked.list(start) ? undefined : checkoutOf(checked).ungenerated.get(start);
  const isUnit = copy !== undefined || checked.list(start)?.some(isUnitFile);
  const prepared = isUnit ? new PreparedUnit(checked, start, invocationOf(given, reading)) : undefined;
  const loader = prepared?.folder.loader() ?? checked;
  const directory = prepared?.folder.source.directory ?? start;
  const options = prepared ? withUnitEnv(given, prepared) : given;

  const { files } = loader;
  const entries = loader.list(directory);
  const { directories, repository } = ancestors(checked.files, copy?.top ?? start);
  const pins = options.engine?.includes("@") ? [] : findPins(checked, directories, options.env);
  const lock = readLockFile(loader, directory);
  const plan = options.plan === undefined ? undefined : parsePlan(asDocument(options.plan, "the plan"));
  const product = findProduct(options.engine ?? prepared?.product(), pins, entries ?? [], lock, plan);
  const module = loader.load(directory, product);
  if (!entries || !module) throw new InputError(`The folder ${directory} does not exist.`);

  const dataDirectory = joinPath(directory, options.env?.TF_DATA_DIR || ".terraform");
  const assignments = readAssignments(loader, module, options, prepared);
  const settingText = (expression: Expression | undefined) => earlyText(expression, module, assignments);
  const treeOf: Inputs["treeOf"] = (root) =>
    loadModuleTree(loader, root, product, dataDirectory, ({ block }) => settingText(argument(block, "source")));
  const nodes = treeOf(module);
  const unseenUnit = prepared ? undefined : unseenFilesOf(unitsThatMayRun(checked, options, module, repository));
  const ofUnit = unseenUnit ? { backend: undefined, file: undefined } : prepared?.statePlace(module);
  const locked = hiddenByLock(module);
  const seenType = ofUnit ? (ofUnit.backend ?? "unit's") : backendType(module.backend);
  const backend = {
    files,
    directory,
    dataDirectory,
    block: module.backend,
    settingText,
    // The backend block may be in a file that is encrypted.
    type: locked && !module.backend && seenType === "local" ? "hidden or default" : seenType,
    ofUnit: ofUnit && { files: checked.files, file: ofUnit.file },
  };
  const workspace = environment?.hasUnknownWorkspace ? ANY_WORKSPACE : findWorkspace(backend, options);
  const state = findState(backend, workspace, options, plan);
  const remote = findRemote(loader, module, backend.type, options);
  const pipeline = Boolean(options.pipeline || unseenUnit) || (prepared !== undefined && isPreparedUnseen(prepared));
  // A variable without a value shows that something else sets variables, unless -input=false says that nothing does.
  const hasSupplier =
    !plan &&
    !remote?.variables &&
    unsetVariables({ root: nodes[0], assignments }).length > 0 &&
    (pipeline || options.input !== false);
  const engine = findEngine({
    product,
    option: options.engine,
    pins,
    nodes,
    lock,
    plan,
    stateVersion: state.engineVersion,
  });
  return {
    files,
    directory: start,
    options,
    packs,
    repository,
    root: nodes[0],
    nodes,
    lock,
    engine: prepared ? throughTerragrunt(engine) : engine,
    workspace,
    state,
    workspacesFolder: () => workspacesFolderOf(backend),
    plan,
    remote,
    assignments,
    unit: prepared?.describe(module, (name) => {
      const winner = assignments.values.get(name);
      return winner && "expression" in winner ? winner.source : undefined;
    }),
    unseenFiles: prepared?.unseenFiles ?? unseenUnit ?? locked,
    encryptedFiles: locked,
    environment: environment?.name,
    outOfSight: {
      pipeline,
      builtFiles: pipeline || hasSupplier || backend.type !== "local",
      overriddenDefaults:
        (prepared?.hook ?? unseenUnit) !== undefined || (remote !== undefined && !remote.variables) || hasSupplier,
    },
    treeOf,
    reread: (other) => loadInputs(checked, given, environment, other),
  };
}

/** The syntax errors of every file that is read. */
export const diagnosticsOf = ({ nodes, assignments, lock }: Inputs): Diagnostic[] =>
  [...modulesOf(nodes), assignments, lock].flatMap((each) => each?.diagnostics ?? []);

/** Those, and what parses and still keeps the engine from loading the configuration. */
export const loadErrorsOf = (inputs: Inputs): Diagnostic[] => [
  ...(inputs.unit?.faults.filter(({ kind }) => kind !== "dependency") ?? []),
  ...diagnosticsOf(inputs),
  ...modulesOf(inputs.nodes).flatMap((module) => module.conflicts),
];

/** Refuses a folder without configuration. */
export function requireConfiguration(loader: ModuleLoader, { root: { module }, unit, unseenFiles }: Inputs): void {
  if (module.files.length > 0 || unseenFiles || unit?.faults.length) return;
  const entries = loader.list(module.directory) ?? [];
  let hint = "Use --chdir DIR, or check --recursive.";
  if (entries.some(isStackFile))
    hint = `It is a stack: work in one of the units that \`terragrunt stack generate\` puts in ${STACK_FOLDER}.`;
  if (entries.some(isConfigFile)) hint = "Its .tofu files need --engine opentofu.";
  throw new InputError(
    `${module.directory === "." ? "The folder" : module.directory} holds no Terraform configuration. ${hint}`,
  );
}
