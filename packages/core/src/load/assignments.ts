import type { ModuleLoader } from "../config/module-loader.js";
import { parseFile } from "../config/parse-file.js";
import type { Diagnostic } from "../source/diagnostic.js";
import { InputError } from "../source/input-error.js";
import { childPath, joinPath } from "../source/path.js";
import { decodeText, readIfPresent } from "../source/text.js";
import type { Expression } from "../syntax/tree.js";
import type { Options } from "./options.js";

/** A value for a root variable: an expression in a file, text from a flag or the environment, or why it is not known. */
export type Assignment = { readonly source: string; readonly explicit: boolean } & (
  | { readonly expression: Expression }
  | { readonly text: string }
  | { readonly because: string; readonly settle: string }
);

/** The values that the root variables are given locally. */
export interface Assignments {
  /** The one that wins for each variable. */
  readonly values: ReadonlyMap<string, Assignment>;
  readonly files: readonly string[];
  readonly diagnostics: readonly Diagnostic[];
}

const isLoadedUnasked = (name: string): boolean => /^(?:terraform|.*\.auto)\.tfvars(?:\.json)?$/s.test(name);

/** Reads the environment, the variable files and the flags, in Terraform's order of precedence. */
export function readAssignments(loader: ModuleLoader, directory: string, options: Options): Assignments {
  const values = new Map<string, Assignment>();
  const files: string[] = [];
  const diagnostics: Diagnostic[] = [];
  const readFile = (given: string, explicit: boolean): void => {
    const path = joinPath(directory, given);
    const content = readIfPresent(loader.files, path);
    if (content === undefined && explicit) throw new InputError(`The variables file ${path} does not exist.`);
    const parsed = parseFile(path, content ?? "", "values", loader.cache);
    files.push(path);
    for (const diagnostic of parsed.diagnostics) diagnostics.push(diagnostic);
    const [block] = parsed.body.blocks;
    if (block) diagnostics.push({ message: "A variables file holds only NAME = VALUE, and no blocks", at: block });
    for (const { name, expression } of parsed.body.attributes) values.set(name, { source: path, explicit, expression });
  };

  for (const [name, text] of Object.entries(options.env ?? {})) {
    if (name.startsWith("TF_VAR_") && text !== undefined)
      values.set(name.slice(7), { source: name, explicit: true, text });
  }
  const names = (loader.list(directory) ?? []).map(({ name }) => name).filter(isLoadedUnasked);
  const isAuto = (name: string): number => Number(name.includes(".auto.tfvars"));
  for (const name of names.sort().sort((a, b) => isAuto(a) - isAuto(b))) readFile(name, false);
  for (const each of options.variables ?? []) {
    if ("file" in each) readFile(each.file, true);
    else values.set(each.name, { source: "-var", explicit: true, text: each.value });
  }
  return { values, files, diagnostics };
}

/** The variables that a Terragrunt unit seems to set. */
export function terragruntVariables(loader: ModuleLoader, directory: string): Map<string, Assignment> {
  const source = childPath(directory, "terragrunt.hcl");
  const text = decodeText(readIfPresent(loader.files, source) ?? "");
  const names = [...text.matchAll(/(?:^|[{,])[ \t]*"?([\w-]+)"?[ \t]*[=:]/gm)].map(([, name = ""]) => name);
  return new Map(
    names.map((name) => [
      name,
      { source, explicit: false, because: `var.${name} may be set by ${source}`, settle: `Pass --var ${name}=VALUE.` },
    ]),
  );
}
