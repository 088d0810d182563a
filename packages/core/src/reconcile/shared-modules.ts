import type { ModuleLoader } from "../config/module-loader.js";
import { isLocalSource } from "../config/module-tree.js";
import { modulesBelow } from "../load/find-roots.js";
import type { Inputs } from "../load/inputs.js";
import { unitsThatRun } from "../load/units.js";
import { once, remember } from "../source/once.js";
import { isWithin, joinPath } from "../source/path.js";
import type { Span } from "../source/span.js";

/**
 * Says why a file is not this root module's alone, as a clause. An edit of a module that another root module or unit
 * calls would change instances that we do not evaluate.
 */
export function findSharing(loader: ModuleLoader, inputs: Inputs): (at: Span) => string | undefined {
  const { nodes, root, repository, directory, unit, options } = inputs;
  const realPathOf = (folder: string): string => loader.files.realPath(folder) ?? folder;

  /** By the real path of each folder, a module outside our tree that calls it, directly or not. */
  const foreignCallers = once(() => {
    const ours = new Set(nodes.map(({ module }) => realPathOf(module.directory)));
    const modules = modulesBelow(loader, repository ?? directory);
    const byRealPath = new Map([...modules].map(([folder, module]) => [realPathOf(folder), { folder, module }]));
    const callers = new Map(
      [...byRealPath].flatMap(([path, { folder }]) => (ours.has(path) ? [] : [[path, folder] as const])),
    );
    for (const [path, caller] of callers) {
      const { folder = path, module } = byRealPath.get(path) ?? {};
      for (const { source } of module?.calls.values() ?? []) {
        const callee = isLocalSource(source) ? realPathOf(joinPath(folder, source)) : undefined;
        if (callee !== undefined && !callers.has(callee)) callers.set(callee, caller);
      }
    }
    return callers;
  });
  const units = once(() => (unit ? unitsThatRun(loader, options, root.module, repository) : []));

  const reasons = new Map<string, string | undefined>();
  return ({ file: { path } }) =>
    remember(reasons, path, () => {
      const node = nodes
        .filter(({ module }) => isWithin(module.directory, path))
        .sort((a, b) => b.module.directory.length - a.module.directory.length)[0];
      if (!node) return undefined;
      if (units().length > 1) return `${units().length} Terragrunt units share the module`;
      if (node === root) return undefined;
      const caller = foreignCallers().get(realPathOf(node.module.directory));
      if (caller !== undefined) return `the configuration in ${caller} calls this module too`;
      const isOutside = repository === undefined && !isWithin(directory, path);
      return isOutside ? "the module lies outside this folder, so others may call it too" : undefined;
    });
}
