import { staticAddress, within } from "../address/address.js";
import { literalKey } from "../address/parse-address.js";
import type { ModuleNode } from "../config/module-tree.js";
import type { PlacedBlock } from "../graph/import-blocks.js";
import { indexReferences, targetsOf } from "../graph/references.js";
import type { World } from "../graph/world.js";
import type { Fault } from "../model/fault.js";
import { referentOf } from "../run/resolve-reference.js";
import { remember } from "../source/once.js";
import { referencesIn } from "../syntax/references.js";
import type { Reference } from "../syntax/tree.js";

const SHOWN = 8;

const wholeOf = (module: string): string => `all of ${module}`;

/** Only `module.NAME.OUTPUT` and `module.NAME[LITERAL].OUTPUT` wait for one output. Any other form waits for the whole module. */
function waitsFor(node: ModuleNode, reference: Reference): string[] {
  const { kind, name } = referentOf(reference);
  const [, second, third] = reference.steps;
  const output = second?.kind === "index" && literalKey(second.key) !== null ? third : second;
  const isWhole = kind === "module" && output?.kind !== "attribute";
  return [...targetsOf(node, reference), ...(isWhole ? [wholeOf(within(node.address, `module.${name}`))] : [])];
}

/** What is declared directly in a module. */
const contentOf = ({ address, module, children }: ModuleNode): string[] => [
  ...[...module.resources.keys()].map((name) => within(address, name)),
  ...[...module.variables.keys()].map((name) => within(address, `var.${name}`)),
  ...[...children.values()].map((child) => wholeOf(child.address)),
];

/** For each resource, what its import blocks refer to, and the block that does. */
function importEdges({ blocks }: World): Map<string, Map<string, PlacedBlock>> {
  const edges = new Map<string, Map<string, PlacedBlock>>();
  for (const placed of blocks.all()) {
    const { node, target, id, identity, forEach } = placed;
    if (!target || !blocks.isHonoured(placed)) continue;
    for (const expression of [id, identity, forEach]) {
      if (!expression || expression.kind === "literal") continue;
      for (const needed of referencesIn(expression).flatMap((each) => waitsFor(node, each))) {
        remember(edges, within(node.address, staticAddress(target)), () => new Map()).set(needed, placed);
      }
    }
  }
  return edges;
}

/** The members of the first cycle that a search from these addresses meets. The engine ignores a cycle of one. */
function findCycle(starts: Iterable<string>, needs: (address: string) => string[]): string[] | undefined {
  const isOpen = new Map<string, boolean>();
  const path = [{ address: "", rest: [...starts] }];
  for (let top = path.at(-1); top; top = path.at(-1)) {
    const next = top.rest.pop();
    if (next === undefined) {
      isOpen.set(top.address, false);
      path.pop();
    } else if (!isOpen.has(next)) {
      isOpen.set(next, true);
      path.push({ address: next, rest: needs(next) });
    } else if (isOpen.get(next) && next !== top.address) {
      const addresses = path.map(({ address }) => address);
      return addresses.slice(addresses.indexOf(next));
    }
  }
  return undefined;
}

/** A resource waits for all that its import blocks refer to, whatever their keys, and also once it is in state. */
export function cycleFaults(world: World): Fault[] {
  const edges = importEdges(world);
  if (edges.size === 0) return [];
  const index = indexReferences(world.inputs.nodes, waitsFor);
  for (const node of world.inputs.nodes) index.set(wholeOf(node.address), () => contentOf(node));
  const needs = (address: string): string[] => [
    ...(index.get(address)?.() ?? []),
    ...(edges.get(address)?.keys() ?? []),
  ];
  // Most blocks refer to a few variables and locals, so a search from there is short.
  const referred = new Set([...edges.values()].flatMap((each) => [...each.keys()]));
  const cycle = findCycle(referred, needs) ?? [];
  for (const [position, address] of cycle.entries()) {
    const rotated = (): string[] => [...cycle.slice(position), ...cycle.slice(0, position)];
    const placed = edges.get(address)?.get(cycle[(position + 1) % cycle.length] ?? "");
    if (!placed) continue;
    const names = [...rotated().slice(0, SHOWN), ...(cycle.length > SHOWN ? ["…"] : []), address];
    return [
      {
        kind: "import-block",
        message: `The import block needs a value that depends on its own target, so the plan stops at a cycle: ${names.join(" → ")}.`,
        fix: "Build the id and for_each from variables, locals or literals that do not come from the target.",
        at: placed.block,
      },
    ];
  }
  return [];
}
