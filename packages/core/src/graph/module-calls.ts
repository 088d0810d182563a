import { within } from "../address/address.js";
import { isLocalSource } from "../config/module-tree.js";
import type { ModuleCall } from "../config/module.js";
import type { Inputs } from "../load/inputs.js";
import type { PlacedModuleCall } from "../model/declarations.js";

function whyUnavailable({ source }: ModuleCall, { outOfSight }: Inputs): PlacedModuleCall["unavailable"] {
  if (!isLocalSource(source)) return { reason: "not-installed", isFault: false };
  // A pipeline may put a folder in place before the engine runs.
  return { reason: "no-folder", isFault: !outOfSight.pipeline };
}

/** Every `module` block of the tree. */
export const moduleCallsOf = (inputs: Inputs): PlacedModuleCall[] =>
  inputs.nodes.flatMap((caller) =>
    [...caller.module.calls.values()].map((call) => {
      const callee = caller.children.get(call.name);
      const address = within(caller.address, `module.${call.name}`);
      return { ...call, address, caller, callee, unavailable: callee ? undefined : whyUnavailable(call, inputs) };
    }),
  );
