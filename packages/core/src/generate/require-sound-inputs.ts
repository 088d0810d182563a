import { syntaxFaults } from "../faults/load-faults.js";
import type { Inputs } from "../load/inputs.js";
import { InputError } from "../source/input-error.js";

/** Refuses inputs in which a value may have been lost, since an ID would then come from a default, and be wrong. */
export function requireSoundInputs(inputs: Inputs): void {
  const fault = syntaxFaults(inputs, true).find(({ unchecked }) => !unchecked);
  if (fault) throw new InputError(fault.message, fault.at);
  const { assignments, root } = inputs;
  for (const [name, { source }] of assignments.values) {
    if (source === "-var" && !root.module.variables.has(name))
      throw new InputError(`--var sets ${name}, which the root module does not declare.`);
  }
}
