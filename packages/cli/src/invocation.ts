import { InputError, type TerminalOptions } from "@tfcustoms/core";
import type { Flag } from "./flags.js";
import type { Given } from "./parse-arguments.js";

/** One of the process's two outputs. */
export interface Output {
  write(text: string): unknown;
  readonly isTTY?: boolean | undefined;
  readonly columns?: number | undefined;
}

/** What a run of the command has of its process. */
export interface Process {
  readonly cwd: string;
  readonly env: Readonly<Record<string, string | undefined>>;
  readonly stdout: Output;
  readonly stderr: Output;
  /** Whether standard input is a terminal, on which nobody is about to paste a log. */
  readonly stdinIsTerminal: () => boolean;
}

/** Our flags that the engine has too, with the same meaning. */
const SHARED = new Set(["var", "var-file", "state", "chdir", "provider", "generate-config-out", "no-color"]);

/** A parsed command line, in its process. */
export class Invocation {
  constructor(
    /** The words after the command's name. */
    readonly words: readonly string[],
    readonly flags: readonly Given[],
    readonly process: Process,
  ) {}

  all(name: Flag): string[] {
    return this.flags
      .filter((flag) => flag.name === name && (!flag.ofEngine || SHARED.has(name)))
      .map(({ value }) => value);
  }

  last(name: Flag): string | undefined {
    return this.all(name).at(-1);
  }

  has(name: Flag): boolean {
    return this.last(name) !== undefined;
  }

  /** The values of a flag that only the engine has. */
  ofEngine(name: string): string[] {
    return this.flags.filter((flag) => flag.name === name && flag.ofEngine).map(({ value }) => value);
  }

  choice<T extends string>(name: Flag, choices: readonly T[]): T | undefined {
    const value = this.last(name);
    if (value === undefined || choices.includes(value as T)) return value as T | undefined;
    throw new InputError(`--${name} is one of ${choices.join(", ")} here.`);
  }

  /** How text for one of the outputs should look. */
  terminal(output: Output = this.process.stdout): TerminalOptions {
    const { NO_COLOR, FORCE_COLOR, TERM } = this.process.env;
    const wanted = FORCE_COLOR ? FORCE_COLOR !== "0" : Boolean(output.isTTY) && TERM !== "dumb";
    return { color: wanted && !NO_COLOR && !this.has("no-color"), width: Math.min(output.columns || 100, 120) };
  }
}

/** Splits `KEY=VALUE`. The message leaves the text out, since it may be a secret. */
export function splitPair(flag: string, text: string): [string, string] {
  const at = text.indexOf("=");
  if (at <= 0) throw new InputError(`--${flag} takes NAME=VALUE.`);
  return [text.slice(0, at), text.slice(at + 1)];
}
