import { loadErrorsOf, type Inputs } from "../load/inputs.js";
import { InputError } from "../source/input-error.js";
import { sentence } from "../source/sentence.js";

/** Refuses inputs in which a value may have been lost, since an ID would then come from a default, and be wrong. */
export function requireSoundInputs(inputs: Inputs): void {
  const fault = inputs.engine.has("modernSyntax") ? loadErrorsOf(inputs)[0] : undefined;
  if (fault) throw new InputError(sentence(fault.message), fault.at);
  const { assignments, root } = inputs;
  for (const [name, { source }] of assignments.values) {
    if (source === "-var" && !root.module.variables.has(name) && !inputs.unseenFiles)
      throw new InputError(`--var sets ${name}, which the root module does not declare.`);
  }
}
