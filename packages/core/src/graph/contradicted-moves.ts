import { formatAddress, resourceName, staticAddress, within } from "../address/address.js";
import type { Move } from "../config/module.js";
import type { Analysis } from "../analysis/analysis.js";
import type { ContradictedMove } from "../model/evaluation.js";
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
export function contradictedMoves(
  { blocks }: Analysis,
  modules: readonly ModuleScope[],
): Omit<ContradictedMove, "doubt">[] {
  const imported = once(() => new Set(blocks.all().map(({ target }) => target && staticAddress(target))));
  const found = new Map<Move, Omit<ContradictedMove, "doubt">>();
  for (const module of modules) {
    for (const move of module.node.module.moves) {
      if (found.has(move) || !isStillDeclared(module, move)) continue;
      found.set(move, {
        from: within(module.address, formatAddress(move.from)),
        at: move.at,
        isImported: imported().has(within(module.node.address, staticAddress(move.from))),
      });
    }
  }
  return [...found.values()];
}
