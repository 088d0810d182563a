import {
  formatAddress,
  resourceName,
  staticAddress,
  within,
  type Address,
  type ModuleStep,
} from "../address/address.js";
import type { ModuleNode } from "../config/module-tree.js";
import type { Move } from "../config/module.js";
import { groupBy } from "../source/group-by.js";
import { once } from "../source/once.js";
import { StateIndex, type StoredInstance } from "./state.js";

/** A `moved` block, and how many module calls lie above it. */
interface PlacedMove extends Move {
  readonly depth: number;
  readonly source: string;
}

const lastKey = ({ module, resource }: Move["from"]): ModuleStep["key"] => (resource ?? module.at(-1))?.key;

/** Without a key at either end, a block moves every instance. */
export const isWholesale = ({ from, to }: Move): boolean => lastKey(from) === undefined && lastKey(to) === undefined;

/** Whether what a block moves to is in state already, which keeps it from moving anything. */
type Taken = (move: PlacedMove, destination: Address) => boolean;

/** Where a block moves an address, if it does. */
function follow(move: PlacedMove, address: Address): Address | undefined {
  const { from, to, depth } = move;
  const wholesale = isWholesale(move);
  const below = address.module.slice(depth);
  const matches = from.module.every(
    (step, index) =>
      step.key === below[index]?.key || (wholesale && !from.resource && index === from.module.length - 1),
  );
  if (!matches) return undefined;
  const above = address.module.slice(0, depth);
  if (from.resource) {
    if (!to.resource || (!wholesale && from.resource.key !== address.resource.key)) return undefined;
    const key = wholesale ? address.resource.key : to.resource.key;
    return { module: [...above, ...to.module], resource: { ...to.resource, key } };
  }
  const key = wholesale ? below[from.module.length - 1]?.key : lastKey(to);
  const moved = to.module.map((step, index) => (index === to.module.length - 1 ? { ...step, key } : step));
  return { module: [...above, ...moved, ...below.slice(from.module.length)], resource: address.resource };
}

/** The `moved` blocks of a module tree. */
export class Moves {
  private readonly bySource: Map<string, PlacedMove[]>;

  constructor(nodes: readonly ModuleNode[]) {
    const placed = nodes.flatMap((node) =>
      node.module.moves.map((move) => ({
        ...move,
        depth: node.address === "" ? 0 : node.address.split(".").length / 2,
        source: within(node.address, staticAddress(move.from)),
      })),
    );
    this.bySource = groupBy(placed, ({ source }) => source);
  }

  /** Where a chain of blocks takes an address, and the first of them. Undefined where none applies. */
  destination(start: Address, isTaken?: Taken): { address: Address; by: Move } | undefined {
    if (this.bySource.size === 0) return undefined;
    const used = new Set<PlacedMove>();
    let address = start;
    for (let step = this.next(address, used, isTaken); step; step = this.next(address, used, isTaken)) address = step;
    const [by] = used;
    return by && { address, by };
  }

  private next(address: Address, used: Set<PlacedMove>, isTaken: Taken | undefined): Address | undefined {
    const modules = address.module.map((_, index) => staticAddress({ module: address.module.slice(0, index + 1) }));
    for (const source of [staticAddress(address), ...modules]) {
      for (const move of this.bySource.get(source) ?? []) {
        const moved = used.has(move) ? undefined : follow(move, address);
        if (!moved || isTaken?.(move, moved)) continue;
        used.add(move);
        return moved;
      }
    }
    return undefined;
  }
}

/** Adding or removing `count` moves an object between no key and index 0 without a block. */
function impliedMove(root: ModuleNode, address: Address): Address | undefined {
  const { key } = address.resource;
  if (key !== undefined && key !== 0) return undefined;
  let node: ModuleNode | undefined = root;
  for (const { name } of address.module) node = node?.children.get(name);
  const resource = node?.module.resources.get(resourceName(address.resource));
  const kind = resource?.repetition?.kind;
  if (!resource || (key === undefined ? kind !== "count" : kind === "count" || kind === "for_each")) return undefined;
  return { module: address.module, resource: { ...address.resource, key: key === undefined ? 0 : undefined } };
}

/** The state as a plan sees it. An object whose destination is taken stays where it is. */
export function applyMoves(state: StateIndex, root: ModuleNode, moves: Moves): StateIndex {
  const modules = once(() => new Set(state.instances.map(({ address }) => formatAddress({ module: address.module }))));
  const isTaken: Taken = (move, { module, resource }) =>
    move.to.resource
      ? isWholesale(move) && state.of(formatAddress({ module, resource: { ...resource, key: undefined } })).length > 0
      : modules().has(formatAddress({ module }));
  const instances = state.instances.map((instance): StoredInstance => {
    const explicit = moves.destination(instance.address, isTaken)?.address;
    const address = impliedMove(root, explicit ?? instance.address) ?? explicit;
    if (!address) return instance;
    const text = formatAddress(address);
    return state.get(text) ? instance : { ...instance, address, text };
  });
  return instances.every((each, index) => each === state.instances[index]) ? state : new StateIndex(instances);
}
