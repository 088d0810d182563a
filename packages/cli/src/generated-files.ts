import fs from "node:fs";
import path from "node:path";
import {
  addToGeneratedFile,
  GENERATED_HEADER,
  InputError,
  isGeneratedFile,
  type Generated,
  type Inspection,
} from "@tfcustoms/core";
import { disk, writeChanges, writeNewFile } from "@tfcustoms/core/node";
import type { Invocation } from "./invocation.js";

/** The files that `generate` is to write. */
export interface OutputFiles {
  readonly imports: string | undefined;
  readonly removed: string | undefined;
  readonly script: string | undefined;
}

const CONFIGURATION = /\.(?:tf|tofu)$/;

const wasGenerated = (file: string): boolean =>
  fs.statSync(file, { throwIfNoEntry: false })?.isFile() === true && isGeneratedFile(fs.readFileSync(file));

function requireUsable(file: string, mayExist = false): void {
  if (/[/\\]\.terragrunt-(?:cache|stack)[/\\]/.test(path.resolve(file)))
    throw new InputError(
      `${file} would lie in a copy that Terragrunt makes anew. Name a file in the unit that it is copied from, or use --commands if that has several copies.`,
    );
  if (!mayExist && fs.existsSync(file))
    throw new InputError(`${file} exists, and is never overwritten. Name another file.`);
  if (/\.(?:json|tfvars)$/.test(file))
    throw new InputError(
      `${file} would not be read as what is written, which is HCL or commands. Name a .tf file or a script.`,
    );
  if (/(?:^|_)override\.(?:tf|tofu)$/.test(path.basename(file)))
    throw new InputError(`${file} would be an override file, which cannot hold these blocks. Name another file.`);
}

/** Only what the engine reads is known to be imported already, so only such a file can be added to. */
const isInRootModule = (file: string, directory: string): boolean =>
  CONFIGURATION.test(file) &&
  !path.basename(file).startsWith(".") &&
  path.relative(directory, path.dirname(file)) === "";

/** The files of `--out`, `--removed-out` and `--script`. All are refused before any is written. */
export function outputFiles(invocation: Invocation, directory: string): OutputFiles {
  const [imports, removed, script] = (["out", "removed-out", "script"] as const).map((flag) => {
    const file = invocation.last(flag);
    return file === undefined || path.isAbsolute(file) ? file : path.join(directory, file);
  });
  if (imports !== undefined) requireUsable(imports, isInRootModule(imports, directory) && wasGenerated(imports));
  if (script !== undefined) {
    if (CONFIGURATION.test(script) || script === imports || script === removed)
      throw new InputError(`${script} cannot hold the script. Name a file of its own, such as queries.sh.`);
    requireUsable(script, wasGenerated(script));
  }
  if (removed !== undefined) {
    requireUsable(removed);
    if (CONFIGURATION.test(removed) && path.relative(directory, path.dirname(removed)) === "")
      throw new InputError(
        `${removed} would be part of the new root module, and the removed blocks are for the old one.`,
      );
  }
  return { imports, removed, script };
}

/** An import block has one unit's ID. In a folder that several units run, each of them would adopt that object. */
export function requireUnshared({ imports }: OutputFiles, directory: string, inspection: Inspection): void {
  if (imports === undefined || !CONFIGURATION.test(imports)) return;
  const folder = path.relative(directory, path.dirname(imports)).replaceAll(path.sep, "/");
  // Only another folder can be shared. One without configuration has no graph to ask.
  if (folder === "" || !fs.readdirSync(directory).some((name) => /\.(?:tf|tofu|hcl)(?:\.json)?$/.test(name))) return;
  const count = inspection.graph.unit?.unitsThatWouldRun(folder).length ?? 0;
  if (count < 2) return;
  throw new InputError(
    `${count} Terragrunt units would run ${imports}, and each would import the objects of this one. Name a file that only this unit has, or use --commands.`,
  );
}

function writeImports(file: string, { kind, text }: Generated): void {
  const folder = path.dirname(file);
  if (fs.existsSync(file)) writeChanges(folder, addToGeneratedFile(disk(folder), path.basename(file), text));
  else writeNewFile(file, kind === "blocks" ? `${GENERATED_HEADER}\n\n${text}` : text);
}

function replaceScript(file: string, text: string): void {
  const change = { file: path.basename(file), diff: [], original: fs.readFileSync(file), content: Buffer.from(text) };
  writeChanges(path.dirname(file), [{ ...change, action: "edit" }]);
}

/** Writes the files. Where one fails, no new one is left behind. */
export function writeOutputFiles({ imports, removed, script }: OutputFiles, generated: Generated): void {
  const { kind, text, oldSide, basis } = generated;
  if (kind === "commands" && CONFIGURATION.test(imports ?? "")) {
    throw new InputError(
      `These imports are commands, and would break the configuration as ${imports ?? ""}. Name a script, or use an engine with import blocks.`,
    );
  }
  if (imports?.endsWith(".tofu") && basis[0]?.engine.product === "terraform")
    throw new InputError(`Terraform ignores ${imports}, and would create the objects anew. Name a .tf file.`);
  // Were the old side to ignore its blocks, deleting the resources would destroy the objects.
  if (removed?.endsWith(".tofu")) throw new InputError(`Only some engines read ${removed}. Name a .tf file.`);

  const made: string[] = [];
  const create = (file: string, content: string): void => {
    writeNewFile(file, content);
    made.push(file);
  };
  try {
    if (removed !== undefined && oldSide?.hcl) create(removed, oldSide.hcl);
    if (script !== undefined && generated.script !== undefined) {
      if (wasGenerated(script)) replaceScript(script, generated.script);
      else create(script, generated.script);
    }
    // It comes last, since what is added to a file cannot be taken back.
    if (imports !== undefined && text !== "") writeImports(imports, generated);
  } catch (error) {
    for (const file of made) fs.rmSync(file);
    throw error;
  }
}
