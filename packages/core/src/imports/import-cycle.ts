import { staticAddress, within } from "../address/address.js";
import { literalKey } from "../address/parse-address.js";
import type { ModuleNode } from "../config/module-tree.js";
import type { ImportCycle, WrittenImport } from "../model/declarations.js";
import { ReferenceIndex, targetsOf } from "../references/reference-index.js";
import type { Analysis } from "../analysis/analysis.js";
import { referentOf } from "../run/resolve-reference.js";
import { remember } from "../source/once.js";
import { referencesIn } from "../syntax/references.js";
import type { Reference } from "../syntax/tree.js";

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
function importEdges({ blocks }: Analysis): Map<string, Map<string, WrittenImport>> {
  const edges = new Map<string, Map<string, WrittenImport>>();
  for (const placed of blocks.all()) {
    const { node, target, id, identity, forEach } = placed;
    const isAllLiteral = id?.kind === "literal" && !identity && !forEach;
    if (!target || isAllLiteral || !blocks.isHonoured(placed)) continue;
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
export function findImportCycle(analysis: Analysis): ImportCycle | undefined {
  const edges = importEdges(analysis);
  if (edges.size === 0) return undefined;
  const index = new ReferenceIndex(analysis.inputs.nodes, waitsFor);
  const modules = new Map(analysis.inputs.nodes.map((node) => [wholeOf(node.address), node]));
  const needs = (address: string): string[] => {
    const module = modules.get(address);
    return module ? contentOf(module) : [...index.needs(address), ...(edges.get(address)?.keys() ?? [])];
  };
  // Most blocks refer to a few variables and locals, so a search from there is short.
  const referred = new Set([...edges.values()].flatMap((each) => [...each.keys()]));
  const cycle = findCycle(referred, needs) ?? [];
  for (const [position, address] of cycle.entries()) {
    const next = cycle[(position + 1) % cycle.length] ?? "";
    const written = edges.get(address)?.get(next);
    if (written) return { block: written.block, members: [...cycle.slice(position), ...cycle.slice(0, position)] };
  }
  return undefined;
}
