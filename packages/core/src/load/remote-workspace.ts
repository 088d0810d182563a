import { shellWords } from "../address/shell-words.js";
import { argument, literalText, nested } from "../config/body.js";
import type { ModuleLoader } from "../config/module-loader.js";
import type { Module } from "../config/module.js";
import { parseRemoteVariables, type RemoteVariables } from "../state/parse-remote-variables.js";
import type { Block } from "../syntax/tree.js";
import { readAssignments, type Assignment } from "./assignments.js";
import { asDocument, type Options, type VariableSource } from "./options.js";

/** A workspace of HCP Terraform or Terraform Enterprise, in which plans run. */
export interface Remote {
  readonly at: Block;
  /** A `cloud` block sends the variables of the command line and of the environment along. `backend "remote"` does not. */
  readonly sendsVariables: boolean;
  /** What `backend "remote"` puts before the selected workspace's name, and the one name that it may have instead. */
  readonly prefix: string | undefined;
  readonly name: string | undefined;
  readonly variables: RemoteVariables | undefined;
  /** What the workspace's own `TF_CLI_ARGS` give a plan. */
  readonly ofArguments: ReadonlyMap<string, Assignment>;
}

/** The `-var` and `-var-file` flags among the words of a command line. */
function variableFlags(words: readonly string[]): VariableSource[] {
  return words.flatMap((word, index): VariableSource[] => {
    const [, flag, attached] = /^--?(var|var-file)(?:=(.*))?$/s.exec(word) ?? [];
    const value = attached ?? words[index + 1] ?? "";
    if (flag === "var-file") return [{ file: value }];
    const at = value.indexOf("=");
    return flag === "var" && at > 0 ? [{ name: value.slice(0, at), value: value.slice(at + 1) }] : [];
  });
}

function argumentsOfWorkspace(loader: ModuleLoader, module: Module, { env }: RemoteVariables): Map<string, Assignment> {
  const lines = ["TF_CLI_ARGS_plan", "TF_CLI_ARGS"].flatMap((name) => env.get(name) ?? []);
  if (lines.some(({ value }) => value === undefined)) {
    const because = "the workspace has sensitive TF_CLI_ARGS, which may set any variable";
    const unknown = { source: "the workspace", explicit: true, because, settle: "Pass the plan with --plan FILE." };
    return new Map([...module.variables.keys()].map((name) => [name, unknown]));
  }
  const variables = lines.flatMap(({ value = "" }) => variableFlags(shellWords(value)));
  const { values } = readAssignments(loader, module, { directory: module.directory, variables });
  return new Map([...values].filter(([name, { explicit }]) => explicit && module.variables.has(name)));
}

/** The remote workspace of a root module, if it has one. `type` is its backend's. */
export function findRemote(loader: ModuleLoader, module: Module, type: string, options: Options): Remote | undefined {
  const { remoteVars } = options;
  const variables =
    remoteVars === undefined ? undefined : parseRemoteVariables(asDocument(remoteVars, "the remote variables"));
  if (!module.backend || (type !== "remote" && type !== "cloud")) return undefined;
  const workspaces = type === "remote" ? nested(module.backend, "workspaces") : undefined;
  return {
    at: module.backend,
    sendsVariables: type === "cloud",
    prefix: literalText(argument(workspaces, "prefix")),
    name: literalText(argument(workspaces, "name")),
    variables,
    ofArguments: variables ? argumentsOfWorkspace(loader, module, variables) : new Map(),
  };
}
