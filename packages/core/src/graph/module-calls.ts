import { within } from "../address/address.js";
import { isLocalSource, type ModuleNode } from "../config/module-tree.js";
import type { ModuleCall } from "../config/module.js";
import type { Inputs } from "../load/inputs.js";
import type { PlacedModuleCall } from "../model/declarations.js";
import { joinPath } from "../source/path.js";

function whyUnavailable(
  { source }: ModuleCall,
  caller: ModuleNode,
  { outOfSight, unit }: Inputs,
): PlacedModuleCall["unavailable"] {
  if (!isLocalSource(source)) return { reason: "not-installed", isFault: false };
  if (unit?.isLeftBehind(joinPath(caller.path, source)))
    return { reason: "not-copied", isFault: unit.hook === undefined };
  // A pipeline may put a folder in place before the engine runs.
  return { reason: "no-folder", isFault: !outOfSight.pipeline };
}

/** Every `module` block of the tree. */
export const moduleCallsOf = (inputs: Inputs): PlacedModuleCall[] =>
  inputs.nodes.flatMap((caller) =>
    [...caller.module.calls.values()].map((call) => {
      const callee = caller.children.get(call.name);
      const address = within(caller.address, `module.${call.name}`);
      return {
        ...call,
        address,
        caller,
        callee,
        unavailable: callee ? undefined : whyUnavailable(call, caller, inputs),
      };
    }),
  );
