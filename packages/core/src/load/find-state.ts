import { argument, literalText, nested } from "../config/body.js";
import type { Graph } from "../model/graph.js";
import { objectOf, parseDocument, textOf } from "../source/document.js";
import type { Files } from "../source/files.js";
import { LIMITS } from "../source/limits.js";
import { joinPath } from "../source/path.js";
import { decodeText, readIfPresent } from "../source/text.js";
import type { Plan } from "../state/parse-plan.js";
import { parseState } from "../state/parse-state.js";
import { EMPTY_STATE, type State } from "../state/state.js";
import type { Block, Expression } from "../syntax/tree.js";
import { asDocument, type Options } from "./options.js";

/** Where a root module keeps its state. */
export interface Backend {
  readonly files: Files;
  readonly directory: string;
  readonly dataDirectory: string;
  readonly block: Block | undefined;
  /** The text of one of its settings, which in OpenTofu may come from variables. */
  settingText(expression: Expression | undefined): string | undefined;
  /** `local`, `s3`, `cloud` and so on. */
  readonly type: string;
  /** In a Terragrunt unit: the local state of the default workspace, where that can be told. */
  readonly ofUnit?: { readonly files: Files; readonly file: string | undefined } | undefined;
}

export const backendType = (block: Block | undefined): string =>
  block?.type === "cloud" ? "cloud" : (block?.labels[0] ?? "local");

/** The selected workspace, where that can be known. */
export interface Workspace {
  readonly name: string | undefined;
  readonly source: string;
  /** Something names it. Otherwise it is the default, or unknown. */
  readonly isChosen: boolean;
  /** How to make an unknown one known, where there is better advice than the flag. */
  readonly settle?: string | undefined;
}

export const ANY_WORKSPACE: Workspace = { name: undefined, source: "the environments", isChosen: false };

export function findWorkspace({ files, dataDirectory, block, type }: Backend, { workspace, env }: Options): Workspace {
  if (workspace) return { name: workspace, source: "--workspace", isChosen: true };
  if (env?.TF_WORKSPACE) return { name: env.TF_WORKSPACE, source: "TF_WORKSPACE", isChosen: true };
  const file = joinPath(dataDirectory, "environment");
  const selected = decodeText(readIfPresent(files, file) ?? "").trim();
  if (selected) return { name: selected, source: file, isChosen: true };
  const named = type === "cloud" ? literalText(argument(nested(block, "workspaces"), "name")) : undefined;
  if (named) return { name: named, source: "the cloud block", isChosen: true };
  return type === "local"
    ? { name: "default", source: "the default", isChosen: false }
    : { name: undefined, source: `the ${type} backend`, isChosen: false };
}

/** A setting of the local backend, which `init -backend-config` may have supplied. */
function localSetting({ files, dataDirectory, block, settingText }: Backend, setting: string): string | undefined {
  if (!block) return undefined;
  const name = joinPath(dataDirectory, "terraform.tfstate");
  const content = readIfPresent(files, name);
  const recorded = content === undefined ? {} : objectOf(parseDocument({ name, content }, "Run init again.").backend);
  const configured = recorded.type === "local" ? textOf(objectOf(recorded.config)[setting]) : undefined;
  const written = argument(block, setting);
  // What init recorded of a computed setting may come from other variables than today's.
  return written && written.kind !== "literal" ? settingText(written) : (configured ?? literalText(written));
}

/** The folder in which the local backend keeps the workspaces other than the default one. */
export const workspacesFolderOf = (backend: Backend): string =>
  joinPath(backend.directory, localSetting(backend, "workspace_dir") ?? "terraform.tfstate.d");

/** A state, and where it came from. */
export type FoundState = State & Graph["state"];

export function findState(
  backend: Backend,
  workspace: Workspace,
  options: Options,
  plan: Plan | undefined,
): FoundState {
  if (options.state !== undefined) {
    const document = asDocument(options.state, "the state");
    return { ...parseState(document), status: "read", source: document.name };
  }
  if (plan) return { ...plan.priorState, status: "read", source: "the plan" };
  if (backend.type !== "local") return { ...EMPTY_STATE, status: "unseen", source: `the ${backend.type} backend` };
  if (workspace.name === undefined) return { ...EMPTY_STATE, status: "unseen", source: "the workspace's own file" };
  if (backend.ofUnit) {
    const { files, file } = backend.ofUnit;
    const isAtHand = file !== undefined && workspace.name === "default";
    return isAtHand ? readLocalState(files, file) : { ...EMPTY_STATE, status: "unseen", source: "the local backend" };
  }
  const setting = workspace.name === "default" ? "path" : "workspace_dir";
  if (argument(backend.block, setting) && localSetting(backend, setting) === undefined) {
    return { ...EMPTY_STATE, status: "unseen", source: "a file whose path is computed" };
  }

  const path =
    workspace.name === "default"
      ? joinPath(backend.directory, localSetting(backend, "path") ?? "terraform.tfstate")
      : joinPath(workspacesFolderOf(backend), `${workspace.name}/terraform.tfstate`);
  return readLocalState(backend.files, path);
}

function readLocalState(files: Files, name: string): FoundState {
  const content = readIfPresent(files, name, LIMITS.documentBytes);
  // The engine leaves an empty file behind where a first run fails.
  if (!content?.length) return { ...EMPTY_STATE, status: "empty", source: `there is no ${name}` };
  return { ...parseState({ name, content }), status: "read", source: name };
}
