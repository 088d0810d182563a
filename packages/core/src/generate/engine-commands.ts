import { quoteCommand, quoteWord, type Shell } from "../address/shell.js";
import type { Engine } from "../version/engine.js";

/** Where commands of the engine must take effect, and the shell that they are typed in. */
export interface CommandSite {
  readonly engine: Engine;
  readonly shell: Shell;
  /** The root module, from where the commands are run. */
  readonly directory: string;
  /** Undefined where the workspace that is selected there is the right one. */
  readonly workspace: string | undefined;
}

const isPosix = (shell: Shell): boolean => shell === "bash" || shell === "zsh";

/** The folder that the user has to change to first, where the engine has no flag for it. */
export const folderToEnter = ({ engine, directory }: CommandSite): string | undefined =>
  directory === "." || engine.has("chdirFlag") ? undefined : directory;

/** One command of the engine. Undefined where the shell cannot pass one of its words. */
export function writeCommand(site: CommandSite, words: readonly string[]): string | undefined {
  const { engine, shell, directory, workspace } = site;
  const chdir = directory !== "." && engine.has("chdirFlag") ? [`-chdir=${directory}`] : [];
  const command = quoteCommand([engine.command, ...chdir, ...words], shell);
  if (command === undefined || workspace === undefined) return command;
  // `inWorkspace` puts the name in a line of its own, where it must need no escapes.
  if (!isPosix(shell)) return /^[\w.+@:=,~-]+$/.test(workspace) ? command : undefined;
  // After a `workspace select` that fails, the commands would go on in the wrong workspace.
  const name = quoteWord(workspace, shell);
  return name && `TF_WORKSPACE=${name} ${command}`;
}

/** Commands from `writeCommand`, with the lines that set the workspace in a shell that cannot set it for each. */
export function inWorkspace({ shell, workspace }: CommandSite, commands: readonly string[]): readonly string[] {
  if (workspace === undefined || isPosix(shell) || commands.length === 0) return commands;
  if (shell === "cmd") return ["setlocal", `set "TF_WORKSPACE=${workspace}"`, ...commands, "endlocal"];
  return [
    "$earlierWorkspace = $env:TF_WORKSPACE",
    `$env:TF_WORKSPACE = '${workspace}'`,
    ...commands,
    "$env:TF_WORKSPACE = $earlierWorkspace",
  ];
}
