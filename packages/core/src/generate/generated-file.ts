import { insertion } from "../edit/lines.js";
import { planChanges } from "../edit/plan-changes.js";
import type { FileChange } from "../edit/rewrite.js";
import type { Content, Files } from "../source/files.js";
import { InputError } from "../source/input-error.js";
import { sourceFile } from "../source/span.js";
import { decodeText, readIfPresent } from "../source/text.js";

/** The first line of a file that `generate` wrote. Users keep such files, so its start must never change. */
export const GENERATED_MARK = "# Written by tfcustoms generate.";

/** The whole first line of a file of blocks. */
export const GENERATED_HEADER = `${GENERATED_MARK} After the apply, \`tfcustoms prune\` removes the imports.`;

/** Whether `generate` wrote a file of blocks or a script, whose mark follows its `#!` line. */
export const isGeneratedFile = (content: Content): boolean =>
  decodeText(content)
    .replace(/^#!.*\r?\n/, "")
    .startsWith(GENERATED_MARK);

/** The change that adds blocks to the end of a file that `generate` wrote. It keeps every byte that is there. */
export function addToGeneratedFile(files: Files, path: string, blocks: string): FileChange[] {
  const content = readIfPresent(files, path) ?? "";
  if (!isGeneratedFile(content)) throw new InputError(`${path} was not written by generate. Name another file.`);
  const file = sourceFile(path, decodeText(content));
  const gap = file.text.endsWith("\n") ? "\n" : "\n\n";
  const { changes, refused } = planChanges(files, [{ edits: [insertion(file, file.text.length, gap + blocks)] }]);
  if (refused[0]) throw new InputError(`Nothing can be added to ${path}: ${refused[0].because}.`);
  return changes;
}
