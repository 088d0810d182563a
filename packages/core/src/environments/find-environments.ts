import { isConfigFile, type ModuleLoader } from "../config/module-loader.js";
import { modulesOf } from "../config/module-tree.js";
import { unsetVariables, type Inputs } from "../load/inputs.js";
import type { Environment } from "../load/options.js";
import type { Options } from "../load/options.js";
import { ancestors } from "../source/files.js";
import { remember } from "../source/once.js";
import { joinPath } from "../source/path.js";
import { listed } from "../source/wording.js";
import { groupFiles } from "./group-files.js";
import { namedWorkspaces, readsWorkspace } from "./named-workspaces.js";
import { findVariableFiles } from "./variable-files.js";

/** An environment that the settings list, or that the files suggest. */
export interface NamedEnvironment extends Environment {
  readonly name: string;
  /** It stands for the runs that no other one describes. It cannot be chosen by name. */
  readonly isFallback?: boolean | undefined;
  /** Any workspace may be selected. */
  readonly hasUnknownWorkspace?: boolean | undefined;
}

/** The ways in which a root module may be run, where the options do not say which is meant. */
export interface Environments {
  /** The settings list them, so each is real. Otherwise they are our guess. */
  readonly areListed: boolean;
  readonly all: readonly NamedEnvironment[];
}

function byVariableFiles(loader: ModuleLoader, inputs: Inputs): NamedEnvironment[] {
  const { module } = inputs.root;
  const { directories, repository } = ancestors(loader.files, module.directory);
  const found = findVariableFiles(
    loader,
    module,
    inputs.assignments.files,
    repository === undefined ? 1 : directories.length - 1,
  );
  if (found.length === 0) return [];
  const above = joinPath(module.directory, "..");
  const folders = (loader.list(above) ?? []).filter(({ kind }) => kind === "directory").map(({ name }) => name);
  const own = folders.find((name) => loader.files.realPath(joinPath(above, name)) === directories[0]) ?? "";
  const others = folders.filter((name) => name !== own && loader.list(joinPath(above, name))?.some(isConfigFile));
  return groupFiles(found, own, others).map(({ name, files }) => ({ name, varFiles: files.map(({ path }) => path) }));
}

/** Whether the workspace may be another than the one that the inputs have. A state in hand belongs to that one. */
const isWorkspaceOpen = ({ workspace, state, options }: Inputs): boolean =>
  !workspace.isChosen && (state.status !== "read" || options.state !== undefined);

/** The environments that the settings list. */
export const listedEnvironments = ({ environments = {} }: Options): NamedEnvironment[] =>
  Object.entries(environments).map(([name, each]) => ({ ...each, name }));

const namesVariableFile = ({ variables = [] }: Options): boolean => variables.some((each) => "file" in each);

function suggested(loader: ModuleLoader, inputs: Inputs): NamedEnvironment[] {
  const { options, root, nodes } = inputs;
  // A unit is one environment, and names its variables files itself.
  if (inputs.unit) return [];
  const byFiles = namesVariableFile(options) ? [] : byVariableFiles(loader, inputs);
  const isOpen = isWorkspaceOpen(inputs) && modulesOf(nodes).some(readsWorkspace);
  const { names, isComplete } = isOpen
    ? namedWorkspaces(root.module, inputs.assignments)
    : { names: [], isComplete: false };

  if (byFiles.length > 0) {
    const paired = byFiles.map((each) => {
      const workspace = names.find((name) => name === each.name || name.endsWith(`-${each.name}`));
      return { ...each, workspace, hasUnknownWorkspace: isOpen && workspace === undefined };
    });
    const runsWithoutFile = unsetVariables(inputs).length === 0;
    return runsWithoutFile ? [...paired, { name: "a run with no variables file", isFallback: true }] : paired;
  }
  const byWorkspace = names.map((name) => ({ name, workspace: name }));
  // Under the default workspace, a fault of a configuration that reads the name needs proof in any other too.
  if (isComplete || !isOpen || (names.length === 0 && inputs.workspace.name === undefined)) return byWorkspace;
  const byDefault =
    names.includes("default") || inputs.workspace.name === undefined ? [] : [{ name: "default", workspace: "default" }];
  return [...byWorkspace, ...byDefault, { name: "any other workspace", isFallback: true, hasUnknownWorkspace: true }];
}

/** The environments that a user can choose from, for a message: `dev (env/dev.tfvars) and prod (env/prod.tfvars)`. */
export function describeChoice(all: readonly NamedEnvironment[]): string {
  const named = all.filter(({ isFallback }) => !isFallback);
  const described = named.map(({ name, varFiles = [] }) =>
    varFiles.length > 0 ? `${name} (${varFiles.join(", ")})` : name,
  );
  return `Choose ${named.length > 1 ? "among " : ""}${listed(described)}, as with --environment ${named[0]?.name ?? ""}.`;
}

const byInputs = new WeakMap<Inputs, Environments>();

/** The environments of a root module. There are none where one is chosen, or a plan says what the variables were. */
export function findEnvironments(loader: ModuleLoader, inputs: Inputs): Environments {
  return remember(byInputs, inputs, () => {
    const { options, plan, environment } = inputs;
    if (plan || environment !== undefined) return { areListed: false, all: [] };
    const isChosen = options.workspace !== undefined || namesVariableFile(options);
    const inSettings = listedEnvironments(options);
    return inSettings.length > 0 && !isChosen
      ? { areListed: true, all: inSettings }
      : { areListed: false, all: suggested(loader, inputs) };
  });
}
