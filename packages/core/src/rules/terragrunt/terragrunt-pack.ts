import { definePack } from "../../pack/pack.js";
import { alteredInput } from "./altered-input.js";
import { commandLine } from "./command-line.js";
import { configuration } from "./configuration.js";
import { dependencyOutputs } from "./dependency-outputs.js";
import { extraArguments } from "./extra-arguments.js";
import { generateConflict } from "./generate-conflict.js";
import { mockOutput } from "./mock-output.js";
import { moduleNotCopied } from "./module-not-copied.js";
import { sharedImport } from "./shared-import.js";
import { staleFile } from "./stale-file.js";
import { unseenFiles } from "./unseen-files.js";

/** The rules about Terragrunt. They find something only in a unit. */
export const terragruntPack = definePack({
  name: "terragrunt",
  rules: [
    configuration,
    dependencyOutputs,
    generateConflict,
    moduleNotCopied,
    extraArguments,
    commandLine,
    mockOutput,
    staleFile,
    sharedImport,
    alteredInput,
    unseenFiles,
  ],
});
