import { formatAddress, resourceName, within, type Address } from "../address/address.js";
import type { ModuleNode } from "../config/module-tree.js";
import { groupBy } from "../source/group-by.js";
import { nearestAmong } from "../source/nearest.js";
import { remember } from "../source/once.js";

const finders = new WeakMap<object, ReturnType<typeof nearestAmong>>();

/** The key of a map that is most like a misspelt one. The longer `name` is, the more edits it may be away. */
export function nearestKey(among: ReadonlyMap<unknown, unknown>, text: string, name = text): string | undefined {
  const keys = (): string[] => [...among.keys()].filter((key) => typeof key === "string");
  return remember(finders, among, () => nearestAmong(keys()))(text, Math.max(2, Math.floor(name.length / 3)));
}

const declarers = new WeakMap<readonly ModuleNode[], Map<string, { node: ModuleNode }[]>>();

/** The one module of the tree that declares a resource of this name. */
function onlyDeclarer(nodes: readonly ModuleNode[], name: string): ModuleNode | undefined {
  const index = () =>
    groupBy(
      nodes.flatMap((node) => [...node.module.resources.keys()].map((declared) => ({ node, declared }))),
      ({ declared }) => declared,
    );
  const found = remember(declarers, nodes, index).get(name);
  return found?.length === 1 ? found[0]?.node : undefined;
}

/** The address that a missing one most likely stands for. `node` is the last module on its way, `depth` calls down. */
export function nearestAddress(
  nodes: readonly ModuleNode[],
  node: ModuleNode,
  { module, resource }: Address,
  depth: number,
): string | undefined {
  const step = module[depth];
  if (step) {
    const name = nearestKey(node.module.calls, step.name);
    if (name !== undefined) return formatAddress({ module: module.with(depth, { ...step, name }), resource });
  } else {
    const { resources } = node.module;
    const found = resources.get(nearestKey(resources, resourceName(resource), resource.name) ?? "");
    if (found?.mode === "managed") return formatAddress({ module, resource: { ...found, key: resource.key } });
  }
  const elsewhere = onlyDeclarer(nodes, resourceName(resource));
  return elsewhere && within(elsewhere.address, formatAddress({ module: [], resource }));
}
