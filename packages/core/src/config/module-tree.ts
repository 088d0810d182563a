import { within } from "../address/address.js";
import { InputError } from "../source/input-error.js";
import { LIMITS } from "../source/limits.js";
import { joinPath } from "../source/path.js";
import type { Product } from "../version/traits.js";
import { ModuleLocator, type Unavailable } from "./locate-module.js";
import type { ModuleLoader } from "./module-loader.js";
import type { Module, ModuleCall } from "./module.js";

/** A module in its place in the tree of calls, before `count` and `for_each`. */
export interface ModuleNode {
  /** `module.a.module.b`; empty for the root. */
  readonly address: string;
  readonly module: Module;
  /** What `path.module` is: relative to the root module. */
  readonly path: string;
  readonly parent: ModuleNode | undefined;
  readonly call: ModuleCall | undefined;
  /** A call whose module is not at hand has no entry. */
  readonly children: ReadonlyMap<string, ModuleNode>;
  /** By the name of each such call, why its module is not at hand. */
  readonly unavailable: ReadonlyMap<string, Unavailable>;
}

export { isLocalSource } from "./locate-module.js";

/** The modules of a tree, each once however often it is called. */
export const modulesOf = (nodes: readonly ModuleNode[]): Module[] => [...new Set(nodes.map(({ module }) => module))];

/** Loads every module that a root module calls. The nodes are in depth-first order, the root first. */
export function loadModuleTree(
  loader: ModuleLoader,
  root: Module,
  product: Product,
  dataDirectory: string,
  computedSource?: (call: ModuleCall) => string | undefined,
): [ModuleNode, ...ModuleNode[]] {
  const locator = new ModuleLocator(loader, root, product, dataDirectory, computedSource);
  const nodes: ModuleNode[] = [];

  const visit = (place: Omit<ModuleNode, "children" | "unavailable">, names: readonly string[]): ModuleNode => {
    const children = new Map<string, ModuleNode>();
    const unavailable = new Map<string, Unavailable>();
    const node = { ...place, children, unavailable };
    nodes.push(node);
    if (nodes.length > LIMITS.moduleCalls) {
      throw new InputError(`The module tree is over the limit of ${LIMITS.moduleCalls} calls.`, node.call?.block);
    }
    for (const call of node.module.calls.values()) {
      const key = [...names, call.name];
      const found = locator.locate(call, node.path, key);
      if ("reason" in found) {
        unavailable.set(call.name, found);
        continue;
      }
      const { path, module } = found;
      refuseCycle(loader, node, call, module, key.length);
      const address = within(node.address, `module.${call.name}`);
      children.set(call.name, visit({ address, module, path: joinPath(".", path), parent: node, call }, key));
    }
    return node;
  };

  const top = visit({ address: "", module: root, path: ".", parent: undefined, call: undefined }, []);
  return [top, ...nodes.slice(1)];
}

function refuseCycle(loader: ModuleLoader, caller: ModuleNode, call: ModuleCall, module: Module, depth: number): void {
  if (depth > LIMITS.moduleDepth) {
    throw new InputError(`Modules are nested past the limit of ${LIMITS.moduleDepth}.`, call.block);
  }
  // Through a symbolic link a directory has many paths. Its text is the same under each, which is cheap to see first.
  const sameDirectory = (other: Module): boolean =>
    other === module ||
    (other.files[0]?.text === module.files[0]?.text &&
      loader.files.realPath(other.directory) === loader.files.realPath(module.directory));
  for (let above: ModuleNode | undefined = caller; above; above = above.parent) {
    if (sameDirectory(above.module)) {
      throw new InputError(`module.${call.name} leads back to the module that calls it, in a cycle.`, call.block);
    }
  }
}
