import { within } from "../address/address.js";
import { howToGet } from "../config/locate-module.js";
import type { ModuleNode } from "../config/module-tree.js";
import type { ModuleCall } from "../config/module.js";
import type { Inputs } from "../load/inputs.js";
import type { PlacedModuleCall } from "../model/declarations.js";
import { joinPath } from "../source/path.js";

function whyUnavailable(
  { name, source = "" }: ModuleCall,
  caller: ModuleNode,
  inputs: Inputs,
): PlacedModuleCall["unavailable"] {
  const { outOfSight, unit, engine } = inputs;
  const found = caller.unavailable.get(name);
  if (!found) return undefined;
  const why = { ...found, settle: howToGet(found, engine) };
  if (why.reason !== "no-folder") return { ...why, isFault: false };
  if (unit?.isLeftBehind(joinPath(caller.path, source)))
    return { ...why, reason: "not-copied", isFault: unit.hook === undefined };
  // A pipeline may put a folder in place before the engine runs.
  return { ...why, isFault: !outOfSight.pipeline };
}

/** Every `module` block of the tree. */
export const moduleCallsOf = (inputs: Inputs): PlacedModuleCall[] =>
  inputs.nodes.flatMap((caller) =>
    [...caller.module.calls.values()].map((call) => ({
      ...call,
      address: within(caller.address, `module.${call.name}`),
      caller,
      callee: caller.children.get(call.name),
      unavailable: whyUnavailable(call, caller, inputs),
    })),
  );
