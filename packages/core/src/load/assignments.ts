import type { ModuleLoader } from "../config/module-loader.js";
import type { Module } from "../config/module.js";
import type { ParsedFile } from "../config/parse-file.js";
import type { Diagnostic } from "../source/diagnostic.js";
import { UNLOCK } from "../source/git-crypt.js";
import { InputError } from "../source/input-error.js";
import { joinPath } from "../source/path.js";
import type { Span } from "../source/span.js";
import type { Expression } from "../syntax/tree.js";
import type { PreparedUnit } from "../terragrunt/read-unit.js";
import { member } from "../terragrunt/values.js";
import type { Cause } from "../value/cause.js";
import type { Value } from "../value/value.js";
import type { Options } from "./options.js";

/** A value for a root variable: an expression in a file, text from a flag or the environment, or why it is not known. */
export type Assignment = { readonly source: string; readonly explicit: boolean } & (
  | { readonly expression: Expression }
  | { readonly text: string }
  /** Terragrunt works it out, and passes it on as text. */
  | { readonly value: Value; readonly at: Span }
  | { readonly because: string; readonly settle: string }
);

/** The values that the root variables are given locally. */
export interface Assignments {
  /** The one that wins for each variable. */
  readonly values: ReadonlyMap<string, Assignment>;
  readonly files: readonly string[];
  /** The variables file whose values beat those of the others. */
  readonly lastFile: ParsedFile | undefined;
  readonly diagnostics: readonly Diagnostic[];
}

const FROM_ENVIRONMENT = "TF_VAR_";

const isLoadedUnasked = (name: string): boolean => /^(?:terraform|.*\.auto)\.tfvars(?:\.json)?$/s.test(name);

/** The assignments so far, each over the earlier ones. */
class Layers implements Assignments {
  readonly values = new Map<string, Assignment>();
  readonly files: string[] = [];
  lastFile: ParsedFile | undefined;
  readonly diagnostics: Diagnostic[] = [];

  constructor(
    private readonly loader: ModuleLoader,
    private readonly module: Module,
  ) {}

  addFile(path: string, explicit: boolean): void {
    const parsed = this.loader.parse(path, "values");
    if (!parsed && explicit) throw new InputError(`The variables file ${path} does not exist.`);
    if (!parsed) return;
    const source = parsed.file.path;
    if (parsed.isLocked) {
      this.addUnknown({ because: `${source} is encrypted by git-crypt`, settle: `${UNLOCK}.` }, source);
      return;
    }
    this.files.push(source);
    this.lastFile = parsed;
    for (const diagnostic of parsed.diagnostics) this.diagnostics.push(diagnostic);
    const [block] = parsed.body.blocks;
    if (block) this.diagnostics.push({ message: "A variables file holds only NAME = VALUE, and no blocks", at: block });
    for (const { name, expression } of parsed.body.attributes) this.values.set(name, { source, explicit, expression });
  }

  addOfUnit(name: string, value: Value, at: Span): void {
    this.values.set(name, { source: at.file.path, explicit: true, value, at });
  }

  /** Something that we cannot read may set any variable. */
  addUnknown(cause: Pick<Cause, "because" | "settle">, source = "Terragrunt"): void {
    for (const name of this.module.variables.keys()) {
      const settle = cause.settle ?? `Pass --var ${name}=VALUE.`;
      this.values.set(name, { source, explicit: true, because: cause.because, settle });
    }
  }
}

/** Reads the environment, the variable files and the flags, in Terraform's order of precedence, with a unit's in it. */
export function readAssignments(
  loader: ModuleLoader,
  module: Module,
  options: Options,
  unit?: PreparedUnit,
): Assignments {
  const { directory } = module;
  const layers = new Layers(loader, module);
  if (unit) {
    const { configuration } = unit;
    for (const [name, block] of module.variables) {
      const value = member(configuration.inputs(), name);
      if (value) layers.addOfUnit(name, value, configuration.placeOfInput(name) ?? block);
    }
  }
  for (const [name, text] of Object.entries(options.env ?? {})) {
    if (name.startsWith(FROM_ENVIRONMENT) && text !== undefined)
      layers.values.set(name.slice(FROM_ENVIRONMENT.length), { source: name, explicit: true, text });
  }
  for (const [name, { value, at }] of unit?.extraArguments.env ?? []) {
    if (name.startsWith(FROM_ENVIRONMENT)) layers.addOfUnit(name.slice(FROM_ENVIRONMENT.length), value, at);
  }

  const names = (loader.list(directory) ?? []).map(({ name }) => name).filter(isLoadedUnasked);
  const isAuto = (name: string): number => Number(name.includes(".auto.tfvars"));
  for (const name of names.sort().sort((a, b) => isAuto(a) - isAuto(b)))
    layers.addFile(joinPath(directory, name), false);
  for (const unread of unit?.folder.unreadFiles("values") ?? []) layers.addUnknown(unread.cause);

  for (const flag of unit?.extraArguments.flags ?? []) {
    if ("file" in flag) layers.addFile(flag.file, false);
    else if ("name" in flag) layers.addOfUnit(flag.name, flag.value, flag.at);
    else layers.addUnknown(flag.unknown.cause);
  }
  for (const each of options.variables ?? []) {
    if ("file" in each) layers.addFile(joinPath(options.directory ?? ".", each.file), true);
    else layers.values.set(each.name, { source: "-var", explicit: true, text: each.value });
  }
  const { values, files, lastFile, diagnostics } = layers;
  return { values, files, lastFile, diagnostics };
}
