import { argument } from "../config/body.js";
import type { ModuleLoader } from "../config/module-loader.js";
import { parseFile } from "../config/parse-file.js";
import { unloadedVariableFiles } from "../load/assignments.js";
import type { Inputs } from "../load/inputs.js";
import { readIfPresent } from "../source/text.js";
import type { Expression } from "../syntax/tree.js";

const sourceText = (expression: Expression | undefined): string | undefined =>
  expression?.file.text.slice(expression.start, expression.end);

/** What a root variable is, as written, unless another variables file is named. */
function valueInUse({ assignments, root }: Inputs, name: string): Expression | undefined {
  const assigned = assignments.values.get(name);
  if (!assigned) return argument(root.module.variables.get(name), "default");
  return !assigned.explicit && "expression" in assigned ? assigned.expression : undefined;
}

/**
 * The same inputs, in which a variable is unknown if a variables file nearby, which no flag names, gives it another
 * value. An ID from the default would name the object of another environment. The inputs themselves where none does.
 */
export function withVariablesInDoubt(loader: ModuleLoader, inputs: Inputs): Inputs {
  const { options, root, assignments } = inputs;
  const isChosen = options.variables?.some((each) => "file" in each);
  if (isChosen || inputs.pipeline) return inputs;

  const overriddenBy = new Map<string, string>();
  for (const path of unloadedVariableFiles(loader, root.module.directory, assignments.files)) {
    const { body } = parseFile(path, readIfPresent(loader.files, path) ?? "", "values", loader.cache);
    for (const { name, expression } of body.attributes) {
      const inUse = valueInUse(inputs, name);
      if (inUse && sourceText(inUse) !== sourceText(expression)) overriddenBy.set(name, path);
    }
  }
  return overriddenBy.size === 0 ? inputs : { ...inputs, pipeline: overriddenBy };
}
