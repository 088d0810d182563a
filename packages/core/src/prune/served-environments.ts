import { argument, nested } from "../config/body.js";
import type { ModuleLoader } from "../config/module-loader.js";
import { modulesOf } from "../config/module-tree.js";
import { findEnvironments, type NamedEnvironment } from "../environments/find-environments.js";
import { readsWorkspace } from "../environments/named-workspaces.js";
import { ANY_WORKSPACE, backendType } from "../load/find-state.js";
import { loadInputs, type Inputs } from "../load/inputs.js";
import type { Options } from "../load/options.js";
import type { Document } from "../source/document.js";
import type { Content } from "../source/files.js";
import { joinPath } from "../source/path.js";

/** States by the name of their environment, workspace or Terragrunt unit. */
export type NamedStates = ReadonlyMap<string, Content | Document>;

/** One way in which the import blocks are run, with its own state. */
export interface Served {
  readonly name: string;
  /** Undefined where its state is not at hand. */
  readonly inputs: Inputs | undefined;
}

/** Stands for the workspaces of a backend, which cannot be listed offline. */
export const EACH_WORKSPACE = "WORKSPACE";

const DEFAULT: NamedEnvironment = { name: "default", workspace: "default" };

/** The options without all that picks one environment. */
export const withoutChoice = (options: Options): Options => ({
  ...options,
  environment: undefined,
  workspace: undefined,
  state: undefined,
  plan: undefined,
});

/** The environments that are listed or found, whichever of them the options or the selected workspace pick. */
function allEnvironments(loader: ModuleLoader, options: Options) {
  const variables = options.variables?.filter((each) => "name" in each);
  const inputs = loadInputs(loader, { ...withoutChoice(options), variables });
  const isPinned = backendType(inputs.root.module.backend) === "cloud" && !hasSeveralWorkspaces(inputs);
  const open: Inputs = { ...inputs, workspace: ANY_WORKSPACE, state: { ...inputs.state, status: "unseen" } };
  return findEnvironments(loader, isPinned ? inputs : open).all;
}

/** Whether a backend that is not the local one shows signs of more than one workspace. */
function hasSeveralWorkspaces({ root, nodes, workspace }: Inputs): boolean {
  const workspaces = nested(root.module.backend, "workspaces");
  if (workspaces) return argument(workspaces, "name") === undefined;
  return modulesOf(nodes).some(readsWorkspace) || (workspace.isChosen && workspace.name !== "default");
}

/** The workspaces of the local backend. The default one always exists, so it counts only where it has objects. */
function localWorkspaces(loader: ModuleLoader, options: Options, inputs: Inputs): string[] {
  const entries = loader.list(inputs.workspacesFolder()) ?? [];
  const others = entries.filter(({ kind }) => kind === "directory").map(({ name }) => name);
  const { state } = loadInputs(loader, { ...withoutChoice(options), workspace: "default" });
  return state.instances.length > 0 || state.status === "unseen" ? ["default", ...others] : others;
}

/** The environments that need a state, each with the workspace that holds it where that is known. */
function namedEnvironments(loader: ModuleLoader, chosen: Inputs, states: NamedStates): NamedEnvironment[] {
  const { options, workspace } = chosen;
  const all = allEnvironments(loader, options);
  const found = all.filter(({ isFallback }) => !isFallback);
  const isLocal = backendType(chosen.root.module.backend) === "local";
  const local = isLocal ? localWorkspaces(loader, options, chosen) : [];
  const named = found.map((each) => {
    const namesake = local.includes(each.name) ? each.name : undefined;
    const only = found.length === 1 && local.length === 1 ? local[0] : undefined;
    return { ...each, workspace: each.workspace ?? namesake ?? only };
  });

  const further = [...local, ...states.keys()];
  const hasOtherWorkspaces = isLocal || hasSeveralWorkspaces(chosen);
  // A state that is given belongs to the selected workspace, and must not stand in for another one on disk.
  const isInUse = workspace.isChosen || (found.length === 0 && (options.state ?? options.plan) !== undefined);
  if (hasOtherWorkspaces && isInUse && workspace.name !== undefined) further.push(workspace.name);
  // A lone variables file beside defaults for everything suggests two environments.
  if (!isLocal && found.length === 1 && found[0]?.varFiles && all.length > 1) further.push(DEFAULT.name);
  const taken = new Set(named.flatMap(({ name, workspace: own }) => [name, own]));
  return [
    ...named,
    ...[...new Set(further)].filter((name) => !taken.has(name)).map((name) => ({ name, workspace: name })),
  ];
}

/** Whether the state or plan of the options belongs to an environment. */
function isChosen({ name, workspace, varFiles = [] }: NamedEnvironment, chosen: Inputs): boolean {
  if (chosen.environment !== undefined) return chosen.environment === name;
  const files = new Set(chosen.options.variables?.flatMap((each) => ("file" in each ? joinPath(".", each.file) : [])));
  if (varFiles.length > 0 && files.size > 0) return varFiles.every((file) => files.has(joinPath(".", file)));
  return workspace !== undefined && workspace === chosen.workspace.name;
}

/** Every environment and workspace that a root module serves, with its state where that is given or on disk. */
export function servedEnvironments(
  loader: ModuleLoader,
  options: Options,
  chosen: Inputs,
  states: NamedStates,
): Served[] {
  const environments = namedEnvironments(loader, { ...chosen, options }, states);
  const isLocal = backendType(chosen.root.module.backend) === "local";
  const lacksWorkspaces = !isLocal && states.size === 0 && environments.length < 2 && hasSeveralWorkspaces(chosen);
  if (lacksWorkspaces) return [{ name: EACH_WORKSPACE, inputs: undefined }];
  if (environments.length === 0) {
    return [{ name: DEFAULT.name, inputs: chosen.state.status === "unseen" ? undefined : chosen }];
  }

  // The file of one environment must not beat that of another.
  const ownFiles = new Set(environments.flatMap(({ varFiles = [] }) => varFiles.map((file) => joinPath(".", file))));
  const shared = options.variables?.filter((each) => !("file" in each && ownFiles.has(joinPath(".", each.file))));
  const picked = environments.filter((each) => environments.length === 1 || isChosen(each, { ...chosen, options }));
  return environments.map((environment) => {
    const { name, workspace, varFiles = [], given } = environment;
    const isPicked = picked.length === 1 && picked[0] === environment && !states.has(name);
    const own: Options = {
      ...withoutChoice(options),
      workspace,
      variables: [...varFiles.map((file) => ({ file })), ...(shared ?? [])],
      given: { ...given, ...options.given },
      state: isPicked ? options.state : states.get(name),
      plan: isPicked ? options.plan : undefined,
    };
    const inputs = loadInputs(loader, own, { name, hasUnknownWorkspace: workspace === undefined });
    return { name, inputs: inputs.state.status === "unseen" ? undefined : inputs };
  });
}
