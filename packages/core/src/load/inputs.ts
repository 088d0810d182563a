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
import type { Span } from "../source/span.js";
import { parsePlan, type Plan } from "../state/parse-plan.js";
import { parseRemoteVariables, type RemoteVariables } from "../state/parse-remote-variables.js";
import type { Engine } from "../version/engine.js";
import { readAssignments, terragruntVariables, type Assignments } from "./assignments.js";
import { findEngine, findProduct } from "./find-engine.js";
import { ANY_WORKSPACE, backendType, findState, findWorkspace, type FoundState, type Workspace } from "./find-state.js";
import { asDocument, type Options } from "./options.js";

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
  readonly files: Files;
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
  readonly plan: Plan | undefined;
  readonly remote: { readonly at: Span; readonly variables: RemoteVariables | undefined } | undefined;
  readonly assignments: Assignments;
  /** Terragrunt may add files to the root module. */
  readonly terragrunt: boolean;
  /** The name of the environment that these inputs are for, once that is settled. */
  readonly environment: string | undefined;
  readonly outOfSight: OutOfSight;
  /** The module tree as it would be with another root module. */
  treeOf(root: Module): [ModuleNode, ...ModuleNode[]];
}

/** The root variables that have neither a value nor a default. */
export const unsetVariables = ({ root, assignments }: Pick<Inputs, "root" | "assignments">): string[] =>
  [...root.module.variables].flatMap(([name, block]) =>
    assignments.values.has(name) || argument(block, "default") ? [] : name,
  );

/** Reads a root module and all that goes with it. A folder without configuration passes as an empty module. */
export function loadInputs(
  loader: ModuleLoader,
  options: Options,
  environment?: { name: string; hasUnknownWorkspace?: boolean },
): Inputs {
  const { files } = loader;
  const packs = validPacks(options.packs ?? []);
  validateGiven(packs, options.given ?? {});
  const directory = joinPath(".", options.directory ?? ".");
  const entries = loader.list(directory);
  const { directories, repository } = ancestors(files, directory);
  const pins = options.engine?.includes("@") ? [] : findPins(files, directories);
  const lock = readLockFile(loader, directory);
  const plan = options.plan === undefined ? undefined : parsePlan(asDocument(options.plan, "the plan"));
  const product = findProduct(options.engine, pins, entries ?? [], lock, plan);
  const module = loader.load(directory, product);
  if (!entries || !module) throw new InputError(`The folder ${directory} does not exist.`);

  const dataDirectory = joinPath(directory, options.env?.TF_DATA_DIR || ".terraform");
  const treeOf: Inputs["treeOf"] = (root) => loadModuleTree(loader, root, product, dataDirectory);
  const nodes = treeOf(module);
  const terragrunt = entries.some(({ name }) => name === "terragrunt.hcl");
  const backend = {
    files,
    directory,
    dataDirectory,
    block: module.backend,
    type: backendType(module.backend, terragrunt),
  };
  const workspace = environment?.hasUnknownWorkspace ? ANY_WORKSPACE : findWorkspace(backend, options);
  const state = findState(backend, workspace, options, plan, terragrunt);
  const remoteVariables =
    options.remoteVars === undefined
      ? undefined
      : parseRemoteVariables(asDocument(options.remoteVars, "the remote variables"));
  const isRemote = backend.type === "remote" || backend.type === "cloud";
  const own = readAssignments(loader, directory, options);
  const ofUnit = terragrunt
    ? [...terragruntVariables(loader, directory)].filter(([name]) => !own.values.get(name)?.explicit)
    : [];
  const assignments = { ...own, values: new Map([...own.values, ...ofUnit]) };
  const pipeline = Boolean(options.pipeline) || terragrunt;
  // A variable without a value shows that something else sets variables, unless -input=false says that nothing does.
  const hasSupplier =
    !plan &&
    !remoteVariables &&
    unsetVariables({ root: nodes[0], assignments }).length > 0 &&
    (pipeline || options.input !== false);
  return {
    files,
    options,
    packs,
    repository,
    root: nodes[0],
    nodes,
    lock,
    engine: findEngine({ product, option: options.engine, pins, nodes, lock, plan, stateVersion: state.engineVersion }),
    workspace,
    state,
    plan,
    remote: isRemote && module.backend ? { at: module.backend, variables: remoteVariables } : undefined,
    assignments,
    terragrunt,
    environment: environment?.name,
    outOfSight: {
      pipeline,
      builtFiles: pipeline || hasSupplier || backend.type !== "local",
      overriddenDefaults: terragrunt || (isRemote && !remoteVariables) || hasSupplier,
    },
    treeOf,
  };
}

/** The syntax errors of every file that is read. */
export const diagnosticsOf = ({ nodes, assignments, lock }: Inputs): Diagnostic[] =>
  [...modulesOf(nodes), assignments, lock].flatMap((each) => each?.diagnostics ?? []);

/** Those, and what parses and still keeps the engine from loading the configuration. */
export const loadErrorsOf = (inputs: Inputs): Diagnostic[] => [
  ...diagnosticsOf(inputs),
  ...modulesOf(inputs.nodes).flatMap((module) => module.conflicts),
];

/** Refuses a folder without configuration. */
export function requireConfiguration(loader: ModuleLoader, { root: { module } }: Inputs): void {
  if (module.files.length > 0) return;
  const hint = loader.list(module.directory)?.some(isConfigFile)
    ? "Its .tofu files need --engine opentofu."
    : "Use --chdir DIR, or check --recursive.";
  throw new InputError(
    `${module.directory === "." ? "The folder" : module.directory} holds no Terraform configuration. ${hint}`,
  );
}
