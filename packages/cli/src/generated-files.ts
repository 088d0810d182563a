import fs from "node:fs";
import path from "node:path";
import { InputError, type Generated } from "@tfcustoms/core";
import { writeNewFile } from "@tfcustoms/core/node";
import type { Invocation } from "./invocation.js";

/** The files that `generate` is to write. */
export interface OutputFiles {
  readonly imports: string | undefined;
  readonly removed: string | undefined;
}

const CONFIGURATION = /\.(?:tf|tofu)$/;

function requireUsable(file: string): void {
  if (/[/\\]\.terragrunt-(?:cache|stack)[/\\]/.test(path.resolve(file)))
    throw new InputError(
      `${file} would lie in a copy that Terragrunt makes anew. Name a file in the unit that it is copied from.`,
    );
  if (fs.existsSync(file)) throw new InputError(`${file} exists, and is never overwritten. Name another file.`);
  if (/\.(?:json|tfvars)$/.test(file))
    throw new InputError(
      `${file} would not be read as what is written, which is HCL or commands. Name a .tf file or a script.`,
    );
  if (/(?:^|_)override\.(?:tf|tofu)$/.test(path.basename(file)))
    throw new InputError(`${file} would be an override file, which cannot hold these blocks. Name another file.`);
}

/** The files of `--out` and `--removed-out`. Both are refused before either is written. */
export function outputFiles(invocation: Invocation, directory: string): OutputFiles {
  const [imports, removed] = (["out", "removed-out"] as const).map((flag) => {
    const file = invocation.last(flag);
    return file === undefined || path.isAbsolute(file) ? file : path.join(directory, file);
  });
  if (imports !== undefined) requireUsable(imports);
  if (removed !== undefined) {
    requireUsable(removed);
    if (CONFIGURATION.test(removed) && path.relative(directory, path.dirname(removed)) === "")
      throw new InputError(
        `${removed} would be part of the new root module, and the removed blocks are for the old one.`,
      );
  }
  return { imports, removed };
}

/** Writes both files, or neither. */
export function writeOutputFiles({ imports, removed }: OutputFiles, { kind, text, oldSide, basis }: Generated): void {
  if (kind === "commands" && CONFIGURATION.test(imports ?? "")) {
    throw new InputError(
      `These imports are commands, and would break the configuration as ${imports ?? ""}. Name a script, or use an engine with import blocks.`,
    );
  }
  if (imports?.endsWith(".tofu") && basis[0]?.engine.product === "terraform")
    throw new InputError(`Terraform ignores ${imports}, and would create the objects anew. Name a .tf file.`);
  // Were the old side to ignore its blocks, deleting the resources would destroy the objects.
  if (removed?.endsWith(".tofu")) throw new InputError(`Only some engines read ${removed}. Name a .tf file.`);

  const writesImports = imports !== undefined && text !== "";
  if (writesImports) writeNewFile(imports, text);
  try {
    if (removed !== undefined && oldSide?.hcl) writeNewFile(removed, oldSide.hcl);
  } catch (error) {
    if (writesImports) fs.rmSync(imports);
    throw error;
  }
}
