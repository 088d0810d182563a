import { argument } from "../config/body.js";
import type { ParsedFile } from "../config/parse-file.js";
import type { SourceFile } from "../source/span.js";
import { parseJsonBody } from "../syntax/parse-json.js";
import type { Expression } from "../syntax/tree.js";

/** Terragrunt's block types that we read, with their number of labels. `import` is the engine's, and a mistake here. */
const TOP_BLOCKS = { locals: 0, terraform: 0, exclude: 0, dependency: 1, feature: 1, import: 0 };
const TERRAFORM_BLOCKS = new Map(Object.entries({ extra_arguments: 1, before_hook: 1, after_hook: 1 }));

const isText = ({ kind }: Expression): boolean => kind !== "object" && kind !== "tuple";

/** Parses a `terragrunt.hcl.json`. JSON cannot tell blocks from arguments, so their names and shapes do. */
export function parseJsonUnit(file: SourceFile): ParsedFile {
  const parse = (top: Readonly<Record<string, number>>) => {
    const labels = new Map(Object.entries(top));
    return parseJsonBody(file, (parents, name) => {
      if (parents.length === 0) return labels.get(name);
      return parents.join() === "terraform" ? TERRAFORM_BLOCKS.get(name) : undefined;
    });
  };
  const { body } = parse({ include: 0 });
  // Without a label, the path stands right in the include.
  const lacksLabel = body.blocks.some((block) => {
    const path = argument(block, "path");
    return path !== undefined && isText(path);
  });
  // `generate` is an argument where one expression gives all of it.
  const generate = argument(body, "generate");
  const generateBlocks: Record<string, number> = generate && isText(generate) ? {} : { generate: 1 };
  return { file, ...parse({ ...TOP_BLOCKS, ...generateBlocks, include: lacksLabel ? 0 : 1 }) };
}
