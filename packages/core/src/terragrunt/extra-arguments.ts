import type { OmittedArguments } from "../model/unit.js";
import { joinPath } from "../source/path.js";
import type { Span } from "../source/span.js";
import { derive } from "../value/unknown.js";
import { isMapping, stringValue, withMarks, type UnknownValue, type Value } from "../value/value.js";
import type { Configuration } from "./configuration.js";
import { placeOf, type Settings } from "./settings.js";
import { itemsOf, listsCommand, textOf, unseen } from "./values.js";
import type { WorkingFolder } from "./working-folder.js";

/** A `-var`, a `-var-file` by its path from the checked directory, or an unknown flag that may be either. */
export type VariableFlag =
  | { readonly name: string; readonly value: Value; readonly at: Span }
  | { readonly file: string }
  | { readonly unknown: UnknownValue };

/** What the `extra_arguments` blocks add to one command. */
export interface ExtraArguments {
  /** In the order of the command line. */
  readonly flags: readonly VariableFlag[];
  readonly env: ReadonlyMap<string, { readonly value: Value; readonly at: Span }>;
  readonly omitted: readonly OmittedArguments[];
}

/** The flags and the environment of one block. */
class ArgumentsBlock {
  readonly flags: VariableFlag[] = [];
  readonly missingFiles: Span[] = [];

  constructor(
    private readonly settings: Settings,
    private readonly folder: WorkingFolder,
  ) {
    this.readArguments();
    for (const list of ["required_var_files", "optional_var_files"]) {
      for (const item of itemsOf(settings.get(list))) this.addFile(item, list);
    }
  }

  env(): [string, Value][] {
    const env = this.settings.get("env_vars");
    return env && isMapping(env) ? [...env.entries].map(([name, value]) => [name, withMarks(value, env.marks)]) : [];
  }

  /** The variables that it sets. */
  variables(): string[] {
    const loader = this.folder.loader();
    const ofFlags = this.flags.flatMap((flag) => {
      if ("file" in flag) return loader.parse(flag.file, "values")?.body.attributes.map(({ name }) => name) ?? [];
      return "name" in flag ? flag.name : [];
    });
    const ofEnv = this.env().flatMap(([name]) => (name.startsWith("TF_VAR_") ? name.slice("TF_VAR_".length) : []));
    return [...ofFlags, ...ofEnv];
  }

  private readArguments(): void {
    const words = itemsOf(this.settings.get("arguments"))[Symbol.iterator]();
    for (const word of words) {
      // Of an unknown word, the start may be known.
      const text = word.kind === "unknown" ? (word.prefix ?? "") : (textOf(word) ?? "");
      const [, flag, rest] = /^--?(var-file|var)(?:=(.*))?$/s.exec(text) ?? [];
      if (word.kind === "unknown") {
        if (flag !== undefined || "-var-file".startsWith(text)) this.addVariable(word, flag === "var" ? rest : "");
      } else if (flag !== undefined) {
        const value = rest === undefined ? words.next().value : withMarks(stringValue(rest), word.marks);
        if (value && flag === "var") this.addVariable(value, value.kind === "unknown" ? value.prefix : textOf(value));
        else if (value) this.addFile(value, "arguments");
      }
    }
  }

  private addVariable(word: Value, text = ""): void {
    const split = text.indexOf("=");
    const at = placeOf(this.settings, "arguments");
    const value = word.kind === "unknown" ? derive(word) : withMarks(stringValue(text.slice(split + 1)), word.marks);
    if (split > 0) this.flags.push({ name: text.slice(0, split), value, at });
    else if (value.kind === "unknown") this.flags.push({ unknown: value });
  }

  private addFile(path: Value, list: string): void {
    if (path.kind === "unknown") this.flags.push({ unknown: derive(path) });
    if (path.kind !== "string") return;
    const { checkout, source } = this.folder;
    const file = checkout.resolve(source.directory, path.value);
    // A relative path starts in the copy that the engine runs in.
    const isLost = joinPath(".", path.value).startsWith("..") && this.folder.isLeftBehind(file);
    if (!isLost && this.folder.loader().files.realPath(file) !== undefined) this.flags.push({ file });
    else if (list !== "optional_var_files") this.missingFiles.push(placeOf(this.settings, list));
  }
}

/** Reads the `extra_arguments` blocks. `mayWriteFiles` says that something out of sight may make a missing file. */
export function readExtraArguments(
  configuration: Configuration,
  folder: WorkingFolder,
  mayWriteFiles: boolean,
): ExtraArguments {
  const { command } = configuration.reading.invocation;
  const flags: VariableFlag[] = [];
  const env = new Map<string, { value: Value; at: Span }>();
  const omitted: OmittedArguments[] = [];
  for (const [label, settings] of configuration.withinTerraform("extra_arguments")) {
    const block = new ArgumentsBlock(settings, folder);
    const commands = settings.get("commands");
    const applies = listsCommand(commands, command);
    if (applies === false) {
      const variables = listsCommand(commands, "plan", "apply", "import") ? block.variables() : [];
      if (variables.length > 0) omitted.push({ label, variables, at: placeOf(settings, "commands") });
      continue;
    }
    if (applies === undefined) {
      const value = unseen(`the commands of extra_arguments "${label}" are not known`);
      for (const name of block.variables()) flags.push({ name, value, at: settings.at });
      continue;
    }
    for (const flag of block.flags) flags.push(flag);
    for (const [name, value] of block.env()) env.set(name, { value, at: placeOf(settings, "env_vars") });
    for (const at of block.missingFiles) {
      const message = `A variables file of extra_arguments "${label}" does not exist`;
      const fix = "Correct the path. A relative one starts in the cache: begin it with ${get_terragrunt_dir()}.";
      flags.push({
        unknown: mayWriteFiles
          ? unseen(`a variables file of extra_arguments "${label}" is not there yet`)
          : configuration.own.fail(message, at, fix),
      });
    }
  }
  return { flags, env, omitted };
}
