import { ConfigFile } from "./config-file.js";
import type { Configuration } from "./configuration.js";

/** The engine's blocks, which people put in `terragrunt.hcl` by mistake. */
const ENGINE_BLOCKS = ["import", "moved", "removed", "resource", "data", "module", "provider", "variable", "output"];

function validateFile(file: ConfigFile): void {
  for (const { message, at } of file.parsed.diagnostics) file.fail(message, at);
  if (file.parsed.diagnostics.length > 0) return;
  for (const block of file.body.blocks) {
    if (block.type === "inputs") file.fail("inputs is an argument, not a block", block, "Write inputs = { … }.");
    if (!ENGINE_BLOCKS.includes(block.type)) continue;
    const isAboutImport = block.type === "import";
    file.configuration.reading.faults.push({
      kind: "configuration",
      message: `Terragrunt's own files cannot hold the engine's ${block.type} blocks.`,
      fix: `Move it to ${isAboutImport ? "an imports.tf" : "a .tf file"} beside terragrunt.hcl. Terragrunt copies that into the module.`,
      isAboutImport,
      at: block,
    });
  }
  file.allLocals();
  for (const { expression } of file.body.attributes) file.evaluate(expression);
  const terraform = file.blocks("terraform").flatMap((block) => [block, ...block.blocks]);
  for (const { attributes } of [...terraform, ...file.blocks("remote_state"), ...file.blocks("generate")]) {
    for (const { expression } of attributes) file.evaluate(expression);
  }
}

/** Evaluates all that Terragrunt does before it runs anything, used or not, so that each fault is on record. */
export function validate(configuration: Configuration): void {
  for (const { file } of configuration.includes()) if (file instanceof ConfigFile) validateFile(file);
  validateFile(configuration.own);
  configuration.dependencies().whole();
  configuration.generates();
}
