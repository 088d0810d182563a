import { formatAddress, resourceName, staticAddress, within } from "../address/address.js";
import type { Move } from "../config/module.js";
import type { World } from "../graph/world.js";
import type { Fault } from "../model/fault.js";
import { isUnknown } from "../run/expansion.js";
import type { ModuleScope } from "../run/module-scope.js";
import { once } from "../source/once.js";
import { isWholesale } from "../state/apply-moves.js";

function isStillDeclared({ run, path }: ModuleScope, move: Move): boolean {
  const { module, resource } = move.from;
  const last = resource ?? module.at(-1);
  const scope = run.module([...path, ...(resource ? module : module.slice(0, -1))]);
  const instances = resource ? scope?.resource(resourceName(resource))?.instances() : scope?.children(last?.name ?? "");
  return instances !== undefined && !isUnknown(instances) && (isWholesale(move) || instances.has(last?.key));
}

/** The `moved` blocks whose source is still in the configuration. Any of them stops a plan. */
export function moveFaults({ blocks }: World, modules: readonly ModuleScope[]): Fault[] {
  const imported = once(() => new Set(blocks.all().map(({ target }) => target && staticAddress(target))));
  const faults = new Map<Move, Fault>();
  for (const module of modules) {
    for (const move of module.node.module.moves) {
      if (faults.has(move) || !isStillDeclared(module, move)) continue;
      const isImported = imported().has(within(module.node.address, staticAddress(move.from)));
      faults.set(move, {
        kind: isImported ? "import-block" : "expression",
        message: `A moved block takes ${within(module.address, formatAddress(move.from))} away, and the configuration still declares it, so the plan stops.`,
        fix: "Delete the moved block, or what it moves from.",
        at: move.at,
      });
    }
  }
  return [...faults.values()];
}
